"""What a model is asked for a move, in the text environments and in the arena alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from letterduel import ghost
from letterduel.arena.environments.replies import BadReply, Slip, lone_word, move_in, spoken
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.ghost.rules.instructions import how_to_move
from letterduel.ghost.rules.variants import Relation
from letterduel.hangman import Board
from letterduel.words import Alphabet, Lexicon
from letterduel.words.folding import Language, is_letter

TRIES = 3
_STAYS = {
    Relation.PREFIX: "The fragment must stay the beginning of a word.",
    Relation.SUBSTRING: "The fragment must stay an unbroken part of a word.",
    Relation.SUBSEQUENCE: "Some word must have the fragment's letters in that order, gaps allowed.",
    Relation.SUBMULTISET: "Some word must have all the fragment's letters, in any order.",
}


class MoveQuestion:
    """Asked until a reply counts. Each prompt stands alone, and says what was wrong so far."""

    def __init__(self, text: str, read: Callable[[str], str], tries: int = TRIES) -> None:
        self.prompt, self._read, self.tries_left = text, read, tries

    def answer(self, reply: str | None, finish_reason: str | None = None) -> str:
        """The move. Raises BadReply, which uses up a try."""
        try:
            return self._read(spoken(reply, finish_reason))
        except BadReply as error:
            failure = error
        except UnreadableMove as error:
            failure = BadReply(Slip.UNREADABLE, error)
        except IllegalMove as error:
            failure = BadReply(Slip.ILLEGAL, error)
        self.tries_left -= 1
        self.prompt += f"\nA reply of yours did not count: {failure}."
        raise failure


def in_language(language: Language) -> str:
    return f" in {language.name}" * bool(language.base)


def board_shown(board: Board) -> str:
    wrong = f" Words that missed: {', '.join(board.wrong_words)}." * bool(board.wrong_words)
    missed = " ".join(board.missed) or "none"
    return f"{' '.join(board.pattern)}\nLetters that missed: {missed}.{wrong}"


def ask_guess(
    board: Board, alphabet: Alphabet, tries: int = TRIES, shown: Iterable[str] = ()
) -> MoveQuestion:
    """A whole word counts only if it is all that the reply says."""

    def letter(word: str) -> str | None:
        return folded if len(folded := alphabet.fold(word)) == 1 and is_letter(folded) else None

    def read(said: str) -> str:
        word = said if board.fits(alphabet.fold(said)) else lone_word(said)
        guess = alphabet.fold(word) if word else move_in(said, letter, board.guessed)
        board.check(guess)
        if len(guess) == 1 and guess not in alphabet.keys:
            raise IllegalMove(f"{quoted(guess)} is not among the letters")
        return guess

    untried = " ".join(key for key in alphabet.keys if key not in board.guessed)
    text = (
        f"We are playing Hangman{in_language(alphabet.language)}, and you guess.{_listed(shown)} "
        f"The word is: {board_shown(board)} Lives left: {board.lives_left}.\n"
        f"Letters that you may try: {untried}.\n"
        "Reply with one of those letters, and nothing else."
    )
    return MoveQuestion(text, read, tries)


def ask_fragment(
    solver: ghost.Solver, fragment: str, tries: int = TRIES, shown: Iterable[str] = ()
) -> MoveQuestion:
    """A lone letter counts only if it has one place: to pick a legal place would be to help."""
    rules, variant = solver.rules, solver.rules.moves
    if rules.relation not in _STAYS:
        raise BadInput("only the five built-in variants can be put into words")

    def meaning(word: str) -> str | None:
        if len(text := solver.fold(word)) == 1:
            placed = variant.additions(fragment, text)
            return placed[0] if len(placed) == 1 and text in solver.letters else None
        is_next = len(text) == len(fragment) + 1 and variant.follows(fragment, variant.normal(text))
        return variant.normal(text) if is_next else None

    def read(said: str) -> str:
        word = lone_word(said)
        move = meaning(said) or (meaning(word) if word else move_in(said, meaning))
        if move is None:
            raise IllegalMove(f"{quoted(word or said)} is not the fragment with one letter more")
        if not solver.is_legal(move):
            raise IllegalMove(f"no word allows {quoted(move)}")
        return move

    long_enough = f" of {rules.min_length} or more letters" * (rules.min_length > 1)
    text = (
        f"We are playing {variant.name.title()}{in_language(solver.language)}, taking turns. "
        f"{how_to_move(variant.name)} {_STAYS[rules.relation]} Whoever makes "
        f"{'a word' if variant.ordered else 'an anagram of a word'}{long_enough} loses."
        f"{' Only familiar words count.' * rules.familiar}"
        f"{_listed(shown) or _language_of(solver)}\n"
        f"{f'The fragment is: {fragment}' if fragment else 'The fragment is empty.'}\n"
        "Reply with the new fragment, and nothing else."
    )
    return MoveQuestion(text, read, tries)


def _listed(words: Iterable[str]) -> str:
    return f" The only words are: {text}." if (text := ", ".join(sorted(words))) else ""


def _language_of(solver: ghost.Solver) -> str:
    """A model may know a dictionary's words, but it has to be told those of a pattern."""
    from letterduel.automata import Automaton
    from letterduel.automata.grammar import Grammar

    words = solver.words
    if isinstance(words, Lexicon):
        return ""
    if isinstance(words, Grammar):
        return f" The words are those of this grammar:\n{words.text.strip()}"
    if not isinstance(words, Automaton):
        return f" The words are {solver.description}."
    if words.origin is None:
        raise BadInput("an automaton cannot be put into words; give a pattern or a list")
    return (
        f" The words are the strings of the symbols {' '.join(solver.letters)} "
        f"that match this regular expression: {words.origin[0]}"
    )
