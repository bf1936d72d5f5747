cimport cython
from letterduel.base.bits cimport i64, letter_of, u64, weight_of
from letterduel.hangman.solvers.kernels.search cimport NONE, Search

cdef int HARD_PERCENT, EASY_PERCENT, SMALLEST_SURVEYED

cdef class Wins(Search):
    cdef i64 proven

    @cython.locals(
        count=int, end=int, width=int, turn=int, letter=int, move=int, is_shared=bint, has_asked=bint,
        ranked=Py_ssize_t, won=Py_ssize_t, total=i64, best=i64, goal=i64, leaders=i64, weight=i64,
        hit_wins=i64, fewer_lives=i64, value=i64, is_easy=bint, is_rare=bint,
        entry=i64, chosen=i64, wins_ties=bint,
    )
    cdef long long expand(self, int part, int lives, i64 limit, u64 known, Py_ssize_t hints, i64 least) except -1 nogil
    @cython.final
    @cython.locals(hits_first=bint, proven=i64, goal=i64)
    cdef long long loss_after(
        self, int part, int letter, int lives, i64 limit, u64 known, Py_ssize_t won,
        i64 hit_loss, i64 miss_loss, bint is_first
    ) except -1 nogil
    @cython.final
    @cython.locals(turn=int, row=Py_ssize_t)
    cdef Py_ssize_t inherit(self, Py_ssize_t ranked, int count, int lives, Py_ssize_t hints) noexcept nogil
    @cython.final
    @cython.locals(at=int, turn=int, level=int, missed=int, first=int)
    cdef int survey(self, int part, Py_ssize_t ranked, int count, int lives, u64 known, Py_ssize_t won) except -1 nogil
    @cython.final
    @cython.locals(level=int, turn=int, places=int, at=Py_ssize_t, cell=Py_ssize_t, gain=i64, total=i64)
    cdef i64 most_won(self, Py_ssize_t ranked, int count, int lives, Py_ssize_t won) noexcept nogil
