cimport cython
from letterduel.base.bits cimport i64, letter_of, popcount, ranked_entry, u64
from letterduel.hangman.solvers.kernels.roster cimport Roster
from letterduel.hangman.solvers.kernels.sets cimport Sets
from letterduel.hangman.solvers.kernels.table cimport Memo, Table

cdef int WORK_BETWEEN_POLLS, WORK_OF_A_POSITION, SMALLEST_SHARED, SMALLEST_ASKED, LETTER_MASK, NONE
cdef int EXACT, MOST_EFFORT

cdef class Search:
    cdef Roster roster
    cdef Sets sets
    cdef readonly Memo memo
    cdef object opened
    cdef dict questions
    cdef bint is_outlining
    cdef object poll
    cdef i64[::1] scratch
    cdef Py_ssize_t top, order, order_count
    cdef readonly int move
    cdef int width, free_letter, seat
    cdef u64 known
    cdef i64 work, polled_at, positions

    @cython.locals(value=i64)
    cpdef long long solve(self, int lives, i64 limit, int width, object poll) except -1
    @cython.locals(value=i64)
    cpdef long long solve_after(self, int letter, int lives, i64 limit, int width, object poll) except -1
    cpdef dict outline(self, int lives, i64 limit, object opened, object poll)
    @cython.locals(value=i64)
    cpdef long long answer(self, object words, int lives, i64 limit, object poll) except -1
    cpdef void begin(self, int width, object poll)
    @cython.final
    cdef long long sketch(self, int part, int lives, i64 limit, u64 known, i64 least) except -1
    cdef long long estimate(self, int part, int lives, i64 limit, u64 known) except -1
    @cython.locals(least=i64, effort=i64, value=i64)
    cdef long long cost(self, int part, int lives, i64 limit, u64 known, Py_ssize_t hints) except -1 nogil
    @cython.final
    cdef long long enter(self, int part, int lives, i64 limit, u64 known, Py_ssize_t hints, i64 least) except -1 nogil
    cdef long long expand(self, int part, int lives, i64 limit, u64 known, Py_ssize_t hints, i64 least) except -1 nogil
    cdef int best_letter(self, int part, int lives) except -1 nogil
    @cython.final
    cdef u64 key(self, int part, int lives) noexcept nogil
    @cython.final
    cdef i64 known_cost(self, int part, int lives) noexcept nogil
    @cython.final
    @cython.locals(family=int, total=i64)
    cdef i64 bound_families(self, int first, int lives) noexcept nogil
    @cython.final
    @cython.locals(family=int, sweep=int, end=int, others=i64, has_skipped=bint)
    cdef long long sum_families(self, int first, i64 total, int lives, i64 limit, u64 known) except -1 nogil
    @cython.final
    cdef long long cost_of_hits(self, int missed, int lives, i64 limit, u64 known) except -1 nogil
    @cython.final
    @cython.locals(at=Py_ssize_t, j=Py_ssize_t, count=int, letter=int, entry=i64, weight=i64, is_counted=bint)
    cdef int rank(self, int part, u64 known) except -1 nogil
    @cython.final
    cdef void keep_ranking(self, int count) noexcept nogil
    @cython.final
    cdef int count_position(self, int part) except -1 nogil
    @cython.final
    cdef bint is_shared(self, int part, int lives) noexcept nogil
    @cython.final
    cdef bint put_off(self, int part, int lives, int letter) noexcept nogil
    @cython.final
    cdef void mark(self, int part, int lives, int letter, bint is_busy) noexcept nogil
    @cython.final
    cdef int report(self) except -1 nogil
