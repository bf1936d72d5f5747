cimport cython
from letterduel.automata.interning cimport Interner
from letterduel.automata.relations cimport END, FRONT, Relations
from letterduel.ghost.solvers.regular.graph cimport WORD, PositionGraph

cdef class RelationGraph(PositionGraph):
    cdef Relations relations
    cdef int sides, empty
    cdef bint prefix_rule

    @cython.final
    cdef bint is_legal(self, int relation) noexcept
    @cython.locals(side=int, i=int)
    cpdef void find_moves(self, int node)

cdef class PairGraph(RelationGraph):
    cdef Interner pairs

    cdef int pair(self, int one, int other) except -1
    cpdef void find_moves(self, int node)
    @cython.locals(side=int, i=int, is_linked=bint)
    cdef void link_additions(self, int written, int reverse, bint second_pass)
