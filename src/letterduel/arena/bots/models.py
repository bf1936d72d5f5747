"""A language model, as a contestant: what it is asked, and how its replies are read."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import chain

from letterduel.arena.bots.chat import Chat
from letterduel.arena.bots.endpoints import Endpoint
from letterduel.arena.bots.entrants import Contestant, Entrant, Forfeit, Role
from letterduel.arena.settings import Settings
from letterduel.base.text import printable, quoted
from letterduel.errors import IllegalMove, UnreadableMove
from letterduel.hangman import Board
from letterduel.hangman.rules.board import BLANK
from letterduel.hangman.rules.candidates import index_of
from letterduel.words.entries import count_letters

PREFIX = "model:"
GUESS = (
    "We are playing Hangman, and you guess. The word is: {pattern}\n"
    "Letters that missed: {missed}. Lives left: {lives}.\n"
    "Letters that you may try: {untried}.\n"
    "Reply with one of those letters, and nothing else."
)
CHOOSE = (
    "We are playing Hangman, and you hold the word. Choose a dictionary word{terms} that is hard "
    "to guess. Only the referee will see it. Reply with the word, and nothing else."
)
ANSWER = (
    "The board is: {pattern}\nLetters that missed: {missed}. The guess is: {guess}\n"
    "Reply with the board after that guess, with _ for each hidden letter, and nothing else."
)
AGAIN = "That does not count: {cause}. Try again."
_TRIES = 3
_THINKING = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~“”‘’«»]+(?:['’-][^\s!-/:-@\[-`{-~“”‘’«»]+)*")
_STRESSED = re.compile(
    r"""(?:[*"“`]|(?<!\w)['‘]|\b(?:guess|letter|answer|word|try)(?: is)?:?\s+)(?=([^\W\d_]+))""",
    re.IGNORECASE,
)


def sides_of(text: str) -> list[Entrant]:
    """As executioner it answers for itself and is held only to the list, so it may cheat."""
    name = printable(Endpoint.parse(text).model.rpartition("/")[2])
    return [Entrant(name, role, role is Role.EXECUTIONER, model=text) for role in Role]


def words_in(reply: str) -> list[str]:
    """Likeliest to be the answer first: what is quoted or announced, then the rest, last first."""
    reply = _THINKING.sub("", reply)
    return [*_STRESSED.findall(reply)[::-1], *_WORD.findall(reply)[::-1]]


def guess_in(reply: str, board: Board, fold: Callable[[str], str]) -> str:
    """A whole word counts only if it stands alone. Raises UnreadableMove."""
    words, stressed = [*filter(str.isalpha, words_in(reply))], _STRESSED.findall(reply)
    passed_over = {"I", "a"}.difference(stressed) if len(set(words)) > 2 else ()
    letters = [word for word in words if len(fold(word)) == 1 and word not in passed_over]
    cause: object = "it names no letter"
    for guess in map(fold, letters or words * (len(set(words)) == 1)):
        try:
            board.check(guess)
        except (IllegalMove, UnreadableMove) as error:
            cause = error
        else:
            return guess
    raise UnreadableMove(cause)


def pattern_in(reply: str, board: Board, fold: Callable[[str], str]) -> str:
    """The last thing that has the board's shape, spaced or not. Raises UnreadableMove."""
    cells = [r"[^\W\d]" if c == BLANK or c.isalpha() else re.escape(c) for c in board.pattern]
    text = fold(_THINKING.sub("", reply).replace("\\_", BLANK))
    shapes = re.findall(
        rf"(?<!\w)(?<!\b\w )(?:{''.join(cells)}|{' +'.join(cells)})(?!\w| \w\b)", text
    )
    found = [s if len(s) == len(cells) else s.replace("   ", "\0").replace(" ", "") for s in shapes]
    if not (found := [shape for shape in found if BLANK in shape] or found):
        raise UnreadableMove(f"it shows no board of {len(cells)} places")
    return str(found[-1]).replace("\0", " ")


class Model(Contestant):
    """A guesser gets each board afresh. An executioner keeps one conversation for a game."""

    def __init__(self, entrant: Entrant, settings: Settings) -> None:
        self._role, self._chat = entrant.role, Chat(Endpoint.parse(entrant.model or ""))
        self._words = settings.words if self._role is Role.GUESSER else settings.secret_words
        self._fold = self._words.alphabet.fold
        self._messages: list[dict[str, str]] = []
        self._transcript: list[str] = []

    def begin(self, seed: int) -> None:
        self._messages = []

    def guess(self, board: Board) -> str:
        self._messages = []
        untried = " ".join(c for c in self._words.alphabet.keys if c not in board.guessed)
        question = GUESS.format(**_shown(board), lives=board.lives_left, untried=untried)
        return self._ask(question, lambda reply: guess_in(reply, board, self._fold))

    def choose(self, length: int | None) -> str:
        def read(reply: str) -> str:
            for word in map(self._fold, words_in(reply)):
                if word in self._words and length in (None, count_letters(word)):
                    return word
            raise UnreadableMove(f"it names no listed word{self._terms(length)}")

        return self._ask(CHOOSE.format(terms=self._terms(length)), read)

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        question = ANSWER.format(**_shown(board), guess=guess)
        answer = self._ask(question, lambda reply: pattern_in(reply, board, self._fold))
        for held in chain([word], index_of(self._words).candidates(board)):
            if board.after(guess, held).pattern == answer:
                return held
        raise Forfeit(
            self._role,
            f"no word fits: it answered {quoted(guess)} on {board.pattern} with {quoted(answer)}",
        )

    def printed(self) -> str:
        lines, self._transcript = self._transcript, []
        return "".join(lines)

    def close(self) -> None:
        self._chat.close()

    def _terms(self, length: int | None) -> str:
        language = self._words.alphabet.language
        return f" of {length} letters" * bool(length) + f" in {language.name}" * bool(language.base)

    def _ask(self, question: str, read: Callable[[str], str]) -> str:
        for _ in range(_TRIES):
            self._messages.append({"role": "user", "content": question})
            reply = self._chat.reply(self._messages)
            self._messages.append({"role": "assistant", "content": reply})
            self._transcript.append(f"Referee: {question}\nModel: {reply}\n")
            try:
                return read(reply)
            except UnreadableMove as error:
                question = AGAIN.format(cause=error)
        raise Forfeit(self._role, f"illegal move: no reply counted in {_TRIES} tries")


def _shown(board: Board) -> dict[str, str]:
    return {"pattern": " ".join(board.pattern), "missed": " ".join(board.missed) or "none"}
