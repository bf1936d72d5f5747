cimport cython
from letterduel.base.bits cimport bit, lowest_bit, u64

cdef int NO_LETTER, ROW

cdef class Scanner:
    cdef unsigned char[::1] text, fragments
    cdef readonly int[::1] words
    cdef u64[::1] marks
    cdef int letters

    @cython.locals(start=int, found=int, at=int, separator=int)
    cdef void measure_words(self)
    @cython.final
    cdef int length(self, int word) noexcept nogil
    cdef int places(self, int depth) noexcept nogil
    cdef void mark(self, int depth, int word, Py_ssize_t row, u64 flag) noexcept nogil
    cdef int twin(self, int depth, int move) noexcept nogil
    cdef int copies(self, int word, int move) noexcept nogil
    cdef void play(self, int depth, int move) noexcept nogil
    @cython.final
    cdef void insert(self, int depth, int gap, int letter, bint reverse) noexcept nogil
    @cython.locals(matched=int)
    cdef bint starts_word(self, int depth, int word) noexcept nogil
    @cython.locals(used=u64, matches=int, i=int)
    cdef u64 key(self, int depth, int word) noexcept nogil

cdef class SuperghostScanner(Scanner):
    cdef int places(self, int depth) noexcept nogil
    cdef void mark(self, int depth, int word, Py_ssize_t row, u64 flag) noexcept nogil
    @cython.final
    @cython.locals(matched=int, start=int, starts=u64, ends_match=int, length=int, i=int)
    cdef void mark_neighbours(
        self, int depth, int word, int first, int step, Py_ssize_t row, u64 flag
    ) noexcept nogil
    cdef void play(self, int depth, int move) noexcept nogil

cdef class SuperduperghostScanner(SuperghostScanner):
    cdef int places(self, int depth) noexcept nogil
    cdef void mark(self, int depth, int word, Py_ssize_t row, u64 flag) noexcept nogil
    cdef int twin(self, int depth, int move) noexcept nogil
    @cython.locals(forwards=bint, backwards=bint, start=int)
    cdef u64 key(self, int depth, int word) noexcept nogil

cdef class XghostScanner(Scanner):
    cdef int[::1] gap_ends

    cdef int places(self, int depth) noexcept nogil
    @cython.locals(gap=int, at=int)
    cdef void mark(self, int depth, int word, Py_ssize_t row, u64 flag) noexcept nogil
    cdef void play(self, int depth, int move) noexcept nogil

cdef class SpookScanner(Scanner):
    cdef unsigned char[::1] bags, earlier_copies

    @cython.locals(at=int)
    cdef void count_copies(self) noexcept
    @cython.locals(at=int)
    cdef void mark(self, int depth, int word, Py_ssize_t row, u64 flag) noexcept nogil
    @cython.locals(found=int, at=int)
    cdef int copies(self, int word, int move) noexcept nogil
    cdef void play(self, int depth, int move) noexcept nogil
    @cython.locals(used=u64, i=int)
    cdef u64 key(self, int depth, int word) noexcept nogil
