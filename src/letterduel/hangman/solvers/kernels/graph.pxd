cimport cython
from letterduel.base.bits cimport letter_of
from letterduel.hangman.solvers.kernels.search cimport NONE, Search
from letterduel.hangman.solvers.kernels.sets cimport Sets

cdef int SAFE

@cython.final
cdef class BoardGraph:
    cdef Search greedy, adviser
    cdef Sets sets
    cdef int lives
    cdef readonly int round
    cdef bint is_mortal
    cdef int[::1] advised
    cdef dict numbers
    cdef object worthwhile, visited_in
    cdef readonly object first_moves, states, letters, siblings, advised_in
    cdef readonly object next_ends, next_states, next_examples, lost_ends, lost

    @cython.locals(state=int, missed=int, family=int, left=int)
    cdef int retrace(self, int part, int lives, object guide, int written) except -1
    @cython.locals(state=int)
    cdef int state_of(self, int part, int lives) except -2
    @cython.locals(state=int, letter=int, advised=int, move=int)
    cdef int visit(self, int part, int lives) except -2
    @cython.locals(at=Py_ssize_t, end=Py_ssize_t, start=Py_ssize_t)
    cdef int push_advised(self, int part) noexcept
    @cython.locals(turn=int, letter=int)
    cdef int choose(self, int part, int advised, int lives) except -1
    cdef int ranked_letter(self, int turn) noexcept
    @cython.locals(move=int, family=int, missed=int, at=Py_ssize_t, is_fatal=bint)
    cdef int follow(self, int state, int part, int letter, int lives) except -1
