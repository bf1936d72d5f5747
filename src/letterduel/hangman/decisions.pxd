cimport cython

@cython.final
cdef class Decisions:
    cdef str letters
    cdef object words
    cdef int[::1] guesses, examples, ends

    @cython.locals(node=int, child=int, followed=int, letter=Py_UCS4, word=str)
    cpdef str guess(self, str pattern, str missed)
    @cython.locals(place=int, char=Py_UCS4, least=Py_UCS4, word=str)
    cdef str spell(self, int node, str pattern, str missed)
    @cython.locals(place=int, word=str)
    cdef bint agrees(self, int node, Py_UCS4 letter, str pattern) except -1
    @cython.locals(place=int, first=int, count=int)
    cdef int letters_shown(self, str pattern) except -1
