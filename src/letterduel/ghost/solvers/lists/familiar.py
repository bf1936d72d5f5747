"""Ghost on a list's familiar words, in which a rare word still answers a challenge."""

from functools import cached_property

from letterduel.base.message import Refusal
from letterduel.base.text import quoted
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import Vocabulary
from letterduel.ghost.solvers.lists.playable import playable
from letterduel.ghost.solvers.lists.solver import ListSolver
from letterduel.words import Alphabet, Lexicon


class FamiliarSolver(ListSolver):
    def __init__(
        self,
        familiar: list[str],
        everything: Lexicon,
        alphabet: Alphabet,
        vocabulary: Vocabulary,
        rules: Rules,
    ) -> None:
        super().__init__(familiar, alphabet, vocabulary, rules)
        self._everything = everything

    @cached_property
    def _whole_list(self) -> ListSolver:
        return self.restricted(playable(self._everything, self.rules.min_length).words)

    def has_word(self, word: str) -> bool:
        return super().has_word(word) or self._whole_list.has_word(word)

    def defence(self, fragment: str) -> str | None:
        if (word := self.example(fragment)) and not self._vocabulary.withholds(word):
            return word
        return self._whole_list.example(fragment)

    def why_illegal(self, fragment: str) -> Refusal:
        if self._whole_list.is_legal(fragment):
            return Refusal("No familiar word fits {move}, only rare ones.", move=quoted(fragment))
        return super().why_illegal(fragment)

    def among_rare_words(self, fragment: str) -> ListSolver | None:
        """No word ends the round there, so it is lost by making one that nothing extends."""
        whole = self._whole_list
        last = [
            word
            for word in whole.fitting(fragment)
            if len(word) > len(fragment) and not whole.example(self.rules.moves.normal(word))
        ]
        return self.restricted(last) if last else None
