cimport cython
from letterduel.base.bits cimport bit, i64, lowest_bit, popcount, u64
from letterduel.ghost.solvers.lists.bounds cimport UNBOUNDED, PlyBounds
from letterduel.ghost.solvers.lists.scanners cimport ROW, Scanner

cdef int HORIZON, MOVE_BITS, WORK_WORTH_POSTING, WORK_BETWEEN_POLLS

cpdef int score(int length, int depth) noexcept nogil

@cython.final
cdef class ListSearch:
    cdef Scanner scanner
    cdef PlyBounds bounds
    cdef object meter
    cdef bint prefix_rule
    cdef int[::1] words, widths
    cdef i64[::1] queue, word_starts, mark_starts, queue_starts
    cdef i64 work, polled_at, positions
    cdef int first_depth
    cdef public object inbox, outbox
    cdef public bint is_backwards

    @cython.locals(move=int)
    cpdef list children(self, bytes fragment, object words, object meter)
    cpdef bint can_reach(self, bytes fragment, object words, int goal, object meter) except -1
    cdef int enter(self, bytes fragment, int[::1] words, object meter) except -1
    @cython.locals(move=int, reached=bint, is_backwards=bint, lower=int, upper=int)
    cdef bint reaches(self, int depth, int goal) except -1 nogil
    cdef int read_inbox(self) except -1
    cdef int remember(self, int word, u64 used, int lower, int upper) except -1 nogil
    @cython.locals(is_good=bint, at=i64, j=i64)
    cdef int expand(self, int depth, int goal) except -1 nogil
    @cython.locals(good=i64, bad=i64, move=int, has_pass=bint)
    cdef bint order_moves(self, int depth, int goal) noexcept nogil
    cdef bint is_pass(self, int depth, int move) noexcept nogil
    cdef int first_kept(self, int depth, int move) noexcept nogil
    cdef bint is_allowed(self, int depth, int move) noexcept nogil
    cdef Py_ssize_t slot_after(self, int depth, int move) noexcept nogil
    cdef void descend(self, int depth, int move) noexcept nogil
    cdef int poll(self, i64 words) except -1 nogil
    cdef void reserve(self, i64 words, i64 marks, i64 queue)
