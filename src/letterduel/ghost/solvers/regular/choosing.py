"""Setting up the solver for an automaton or for compounds."""

from letterduel.automata.automaton import Automaton, nfa_of
from letterduel.automata.compounds import concatenations
from letterduel.automata.dfa import smallest
from letterduel.base.budget import Budget
from letterduel.base.message import Message
from letterduel.ghost.rules.compounds import Compounds
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import CompoundVocabulary, Vocabulary, too_short
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.lists.playable import playable
from letterduel.ghost.solvers.lists.solver import ListSolver
from letterduel.ghost.solvers.regular.solver import RegularSolver
from letterduel.words.alphabet import MAX_LETTERS, Alphabet
from letterduel.words.entries import MAX_WORD_LETTERS

_MOST_WORDS_TO_LIST = 2_000_000
_BYTES_A_LISTED_WORD = 400


def solver_for(words: Automaton | Compounds, rules: Rules, budget: Budget) -> Solver:
    if isinstance(words, Compounds):
        parts, _, skipped = playable(words.words, 1)
        nfa = concatenations(parts, words.least, words.most)
        name = Message("the compounds of {name}", name=words.words.name)
        description = f"{words} from the {len(parts):,} of {words.words.name}"
        vocabulary: Vocabulary = CompoundVocabulary(
            name, description, words, skipped, lexicon=words.words.unparsed, compounds=words
        )
    else:
        nfa, vocabulary = nfa_of(words), Vocabulary(words.name, words.name, words)
    nfa = nfa.at_least(rules.min_length)
    if not nfa.accepting:
        raise too_short(vocabulary.name, rules.min_length)
    nfa = smallest(nfa)

    # Word lengths guide the search of a list, which makes it far smaller in these variants.
    symbols = nfa.letter_of.keys()
    fits = len(symbols) <= MAX_LETTERS and "\n" not in symbols
    most = min(_MOST_WORDS_TO_LIST, (budget.memory or 1 << 40) // _BYTES_A_LISTED_WORD)
    wanted = rules.variant != "ghost" and len(nfa.classes) > 1
    if wanted and fits and (listed := nfa.words(most, MAX_WORD_LETTERS)):
        return ListSolver(sorted(sorted(listed), key=len), Alphabet(symbols), vocabulary, rules)
    return RegularSolver(nfa, vocabulary, rules)
