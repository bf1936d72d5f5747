cimport cython
from letterduel.base.bits cimport scramble, u64

cdef int UNBOUNDED, BYTES_PER_SLOT

@cython.final
cdef class PlyBounds:
    cdef int[::1] words
    cdef u64[::1] used
    cdef signed char[::1] lower, upper
    cdef Py_ssize_t count

    cdef void allocate(self, Py_ssize_t size)
    @cython.locals(slot=Py_ssize_t, last=Py_ssize_t)
    cdef Py_ssize_t slot(self, int word, u64 used) noexcept nogil
    cdef void record(self, int word, u64 used, int lower, int upper) noexcept nogil
    cdef bint is_crowded(self) noexcept nogil
    cdef Py_ssize_t bytes_to_grow(self) noexcept
    cdef void grow(self)
