cimport cython
from letterduel.base.bits cimport i64, lowest_bit, popcount, u64
from letterduel.hangman.solvers.kernels.frames cimport FRAME_SIZE, MaskFrame
from letterduel.hangman.solvers.kernels.roster cimport Roster

cdef int FILLED, MASKED, LINKED

@cython.final
cdef class Sets:
    cdef Roster roster
    cdef MaskFrame frame
    cdef int count
    cdef i64 layout
    cdef int[::1] words, size, source, letter, last, links, latest, seen
    cdef i64[::1] start, end, weight, bound, totals, framed_in
    cdef u64[::1] key_low, key_high, sums, mask

    cdef Py_ssize_t top(self) noexcept nogil
    cdef int push(self, Py_ssize_t start, int size) noexcept nogil
    cdef int push_mask(self, u64 mask) noexcept nogil
    cdef void seal_mask(self, int part) noexcept nogil
    @cython.locals(i=int)
    cdef bint is_framed(self, int part) noexcept nogil
    cdef int push_words(self, object words) except -1
    cdef bytes words_of(self, int part)
    @cython.locals(at=Py_ssize_t, word=Py_ssize_t, low=u64, high=u64, weight=i64)
    cdef void seal(self, int part) noexcept nogil
    cdef i64 weight_of(self, Py_ssize_t word) noexcept nogil
    @cython.locals(at=Py_ssize_t, row=Py_ssize_t, end=Py_ssize_t, word=int, link=int, place=int, mask=u64)
    cdef void fill(self, int part) noexcept nogil
    @cython.locals(at=Py_ssize_t, row=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t, word=int)
    cdef int divide_stretch(self, int part, int letter) noexcept nogil
    cdef int divide(self, int part, int letter) noexcept nogil
    @cython.locals(i=int, hit=int)
    cdef int push_families(self, int missed, int most_ignored) noexcept nogil
    @cython.locals(
        at=Py_ssize_t, row=Py_ssize_t, cell=Py_ssize_t, word=Py_ssize_t,
        kinds=int, kept=int, i=int, j=int, shape=int, size=u64,
    )
    cdef void push_stretches(self, int hit, int letter, int most_ignored) noexcept nogil
    cdef void clear_sums(self, Py_ssize_t cell) noexcept nogil
    @cython.locals(at=Py_ssize_t, one=Py_ssize_t, other=Py_ssize_t, ours=int, theirs=int)
    cdef i64 cost_of_pair(self, int part) noexcept nogil
    cdef bint has(self, Py_ssize_t word, int letter) noexcept nogil
    @cython.locals(at=Py_ssize_t, row=Py_ssize_t)
    cdef bint is_split_by(self, int part, int letter) noexcept nogil
    @cython.locals(sums=u64[8], at=Py_ssize_t, row=Py_ssize_t, block=int, i=int, letter=int, lanes=u64)
    cdef void weigh_letters(self, int part) noexcept nogil
