cimport cython
from letterduel.base.bits cimport bit, i64, popcount, scramble, u64
from letterduel.hangman.solvers.kernels.table cimport Memo, Table

cdef int NO_LETTER, ANY_LETTER, NEVER, WORK_BETWEEN_POLLS

@cython.final
cdef class Cheated:
    cdef Memo memo
    cdef object poll
    cdef u64[::1] rows, bits, scratch
    cdef int[::1] limbs
    cdef int letters, length, width, most, fewest, answers
    cdef Py_ssize_t row_size, top, used
    cdef u64 route, searches
    cdef i64 work, positions, reported

    @cython.locals(size=int, limb=int, letter=int, move=int)
    cpdef int winning_letter(self, object members, int lives, int width, object poll) except -3
    @cython.locals(
        at=Py_ssize_t, low=u64, high=u64, mixed=u64, too_few=int, enough=int,
        move=int, found=int, effort=i64, positions=i64,
    )
    cdef int solve(self, Py_ssize_t start, int size, int lives, Py_ssize_t hints) except -3 nogil
    @cython.locals(
        at=Py_ssize_t, counts=Py_ssize_t, ranked=Py_ssize_t, first=Py_ssize_t, shown=u64,
        count=int, tried=int, turn=int, letter=int, family=int, is_won=bint,
    )
    cdef int expand(self, Py_ssize_t start, int size, int lives, Py_ssize_t hints) except -3 nogil
    @cython.locals(
        at=Py_ssize_t, counts=Py_ssize_t, ranked=Py_ssize_t, count=u64, listed=int,
        letter=int,
    )
    cdef int rank(self, Py_ssize_t start, u64 most_ignored, Py_ssize_t hints) noexcept nogil
    @cython.locals(row=Py_ssize_t, end=Py_ssize_t, here=int, has_it=int, part=int, after=u64)
    cdef void find_answers(self, Py_ssize_t start, int size, int letter, int place, u64 shown) noexcept nogil
    @cython.locals(end=Py_ssize_t, used=Py_ssize_t, route=u64, high=u64, is_won=bint)
    cdef bint wins_after(
        self, Py_ssize_t start, int letter, u64 shown, int size, int lives, Py_ssize_t hints
    ) except -1 nogil
    @cython.locals(place=int)
    cdef bint may_hit(self, Py_ssize_t start, int letter) noexcept nogil
    cdef Py_ssize_t row_of(self, int letter, int place) noexcept nogil
    @cython.locals(end=Py_ssize_t, last=Py_ssize_t, place=int)
    cdef void push_family(self, Py_ssize_t start, int letter, u64 shown) noexcept nogil
    @cython.locals(at=Py_ssize_t, top=Py_ssize_t, flip=i64, kept=u64)
    cdef void push(self, Py_ssize_t start, Py_ssize_t end, Py_ssize_t row, int is_in_row) noexcept nogil
    @cython.locals(at=Py_ssize_t, count=int)
    cdef int count(self, Py_ssize_t start, Py_ssize_t row) noexcept nogil
