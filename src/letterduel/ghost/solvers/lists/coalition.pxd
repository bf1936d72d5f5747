cimport cython
from letterduel.base.bits cimport bit, i64, u64
from letterduel.ghost.solvers.lists.bounds cimport UNBOUNDED
from letterduel.ghost.solvers.lists.search cimport MOVE_BITS, ListSearch

@cython.final
cdef class Coalition:
    cdef ListSearch search
    cdef int players, victim

    cpdef bint spares(self, bytes fragment, object words, object meter) except -1
    @cython.locals(move=int, turn=i64, succeeded=bint, is_alone=bint)
    cdef bint succeeds(self, int depth) except -1 nogil
    cdef bint is_victim(self, i64 length) noexcept nogil
    @cython.locals(j=i64, cell=i64, is_good=bint)
    cdef void grade_words(self, int depth) noexcept nogil
