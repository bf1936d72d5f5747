cimport cython
from letterduel.base.bits cimport i64

ctypedef int[::1] Ints
ctypedef i64[::1] Longs

cdef int UNDECIDED, MAX_DEPTH, WORD, WORK_BETWEEN_POLLS

cdef class PositionGraph:
    cdef public object meter
    cdef i64 work, expanded, moves_end, linked
    cdef int visit
    cdef int[::1] moves, ends, visits, queue
    cdef i64[::1] move_starts
    cdef short[::1] outlasts
    cdef unsigned char[::1] exact

    cpdef void find_moves(self, int node)
    cpdef void link(self, int node)
    cpdef void cover(self, int node)
    @cython.final
    cdef Py_ssize_t expand(self, int node) except -1
    cpdef int plies(self, int node) noexcept
    cpdef int horizon(self, int node, int parity) noexcept
    cpdef bint is_exact(self, int node)
    cpdef void settle(self, int node, int plies) noexcept
    @cython.locals(at=i64, longest=int, ended=bint)
    cpdef bint ends_within(self, int node, int plies) except -1
    @cython.final
    cdef void shorten(self, int node, int plies) noexcept
    @cython.final
    @cython.locals(at=i64, longest=int)
    cdef void prove_below(self, int node, int depth)
    @cython.final
    cdef bint is_lost(self, int node) noexcept
    @cython.final
    @cython.locals(at=i64, done=int, count=int)
    cdef int explore(self, int root) except -1
    @cython.final
    @cython.locals(
        parent_starts=Longs, open_moves=Ints, ends=Ints, decided=Ints, parents=Ints,
        at=i64, i=int, node=int, done=int, found=int, size=int,
    )
    cdef void work_backwards(self, int count)
