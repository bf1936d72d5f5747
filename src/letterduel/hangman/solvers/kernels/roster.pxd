cimport cython
from letterduel.base.bits cimport bit, i64, u64

cdef int ROW_BLOCK

@cython.final
cdef class Roster:
    cdef readonly int count, length, letters
    cdef int shape_count, lane_bits, row_size
    cdef bint is_weighted
    cdef public object survey
    cdef unsigned char[::1] text, by_frequency
    cdef int[::1] shapes
    cdef unsigned int[::1] hits
    cdef i64[::1] weights, having
    cdef u64[::1] keys, masks, letter_bits, rows

    @cython.locals(place=int, word=Py_ssize_t, cell=Py_ssize_t, renamed=int[::1], renamed_at=int[::1])
    cdef void number_shapes(self, Py_ssize_t most_shapes, object meter)
    @cython.locals(word=Py_ssize_t, at=Py_ssize_t, letter=int, lanes=int, having=i64[::1], last=i64[::1])
    cdef void fill_rows(self)
    @cython.locals(word=Py_ssize_t, at=Py_ssize_t, score=i64, seen=u64)
    cpdef object rarest_first(self)
