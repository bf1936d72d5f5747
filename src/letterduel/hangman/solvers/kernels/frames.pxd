cimport cython
from letterduel.base.bits cimport bit, i64, letter_of, lowest_bit, popcount, ranked_entry, u64, weight_of
from letterduel.hangman.solvers.kernels.roster cimport Roster

cdef int FRAME_SIZE

@cython.final
cdef class MaskFrame:
    cdef Roster roster
    cdef u64[::1] placed
    cdef int move
    cdef u64 low, high
    cdef i64 weight
    cdef int words[64]
    cdef u64 families[64]
    cdef u64 having[128]
    cdef int[::1] options

    @cython.locals(
        i=int, at=Py_ssize_t, letter=Py_ssize_t, word=Py_ssize_t, length=Py_ssize_t,
        everything=u64,
    )
    cdef u64 lay_out(self, int size) noexcept nogil
    @cython.locals(low=u64, high=u64, rest=u64, weight=i64, word=Py_ssize_t)
    cdef void seal(self, u64 mask) noexcept nogil
    @cython.locals(at=Py_ssize_t, length=Py_ssize_t, here=u64)
    cdef u64 family_of_first(self, u64 mask, int letter) noexcept nogil
    @cython.locals(count=int, at=int)
    cdef int find_families(self, u64 hits, int letter, int most_ignored) noexcept nogil
    @cython.locals(letter=int, hits=u64, end=Py_ssize_t)
    cdef i64 loss_on_last_life(self, u64 mask, i64 limit, u64 known, int width) noexcept nogil
    @cython.locals(
        size=i64, entry=i64, option=i64, tried=i64, best=i64, goal=i64, loss=i64, missed=i64,
        at=Py_ssize_t, top=Py_ssize_t, letter=int, move=int, having=u64, hits=u64, family=u64,
    )
    cdef i64 least_loss(self, u64 mask, i64 limit, int width, Py_ssize_t start, Py_ssize_t end) noexcept nogil
