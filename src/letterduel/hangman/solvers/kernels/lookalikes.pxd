cimport cython
from letterduel.base.bits cimport bit, scramble, u64
from letterduel.hangman.solvers.kernels.roster cimport Roster

@cython.locals(
    length=int, last=int, at=int, place=int, word=int, cell=int, best=int, whole=u64,
    start=int, letter=int, blanking=u64[::1], examples=int[::1], sizes=int[::1], cells=int[::1], numbers=int[::1],
)
cpdef object lookalikes(Roster roster, object meter)
@cython.locals(place=int, is_blank=bint)
cdef bint _look_alike(Roster roster, int at, int other_at) noexcept
