"""A language model, as a contestant: it gets the questions of the text environments."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import chain

from letterduel.arena.bots.chat import Chat
from letterduel.arena.bots.endpoints import Endpoint
from letterduel.arena.bots.entrants import Contestant, Entrant, Forfeit, Role
from letterduel.arena.environments.questions import (
    TRIES,
    MoveQuestion,
    ask_fragment,
    ask_guess,
    board_shown,
    in_language,
)
from letterduel.arena.environments.replies import BadReply, Slip, lone_word, move_in, spoken
from letterduel.arena.settings import GhostSettings, Settings
from letterduel.base.text import printable, quoted
from letterduel.errors import IllegalMove, UnreadableMove
from letterduel.hangman import Board
from letterduel.hangman.rules.board import BLANK
from letterduel.hangman.rules.candidates import index_of
from letterduel.words.entries import count_letters
from letterduel.words.folding import is_letter

PREFIX = "model:"
CHOOSE = (
    "We are playing Hangman, and you hold the word. Choose a dictionary word{terms} that is hard "
    "to guess. Only the referee will see it. Reply with the word, and nothing else."
)
ANSWER = (
    "The board is: {board} The guess is: {guess}\n"
    "Reply with the board after that guess, with _ for each hidden letter, and nothing else."
)
_FORFEITS = {
    Slip.CUT_OFF: "cut off",
    Slip.REFUSED: "refused",
    Slip.EMPTY: "empty reply",
    Slip.UNREADABLE: "unreadable reply",
    Slip.ILLEGAL: "illegal move",
}


def sides_of(text: str) -> list[Entrant]:
    """As executioner it answers for itself and is held only to the list, so it may cheat."""
    name = printable(Endpoint.parse(text).model.rpartition("/")[2])
    return [Entrant(name, role, role is Role.EXECUTIONER, model=text) for role in Role]


def pattern_in(reply: str, board: Board, fold: Callable[[str], str]) -> str:
    """The last thing that has the board's shape, spaced or not. Raises UnreadableMove."""
    text = fold(reply.replace("\\_", BLANK))
    letter = f"[{BLANK}{''.join(filter(is_letter, {*text}))}]"  # \w lacks the vowels of Hindi
    cells = [letter if c == BLANK or is_letter(c) else re.escape(c) for c in board.pattern]
    shapes = re.findall(
        rf"(?<!\w)(?<!\b\w )(?:{''.join(cells)}|{' +'.join(cells)})(?!\w| \w\b)", text
    )
    found = [s if len(s) == len(cells) else s.replace("   ", "\0").replace(" ", "") for s in shapes]
    if not (found := [shape for shape in found if BLANK in shape] or found):
        raise UnreadableMove(f"it shows no board of {len(cells)} places")
    return str(found[-1]).replace("\0", " ")


class Model(Contestant):
    """Puts questions to a model until it makes a move, and keeps the transcript."""

    def __init__(self, entrant: Entrant) -> None:
        self._role, self._chat = entrant.role, Chat(Endpoint.parse(entrant.model or ""))
        self._transcript: list[str] = []

    def begin(self, seed: int) -> None:
        return

    def _move(self, question: MoveQuestion, earlier: list[dict[str, str]] | None = None) -> str:
        """The exchange that counts is added to the `earlier` messages. Raises Forfeit."""
        while True:
            asked = {"role": "user", "content": question.prompt}
            reply, finish_reason = self._chat.reply([*(earlier or ()), asked])
            self._transcript.append(f"Referee: {question.prompt}\nModel: {reply}\n")
            try:
                move = question.answer(reply, finish_reason)
            except BadReply as error:
                self._transcript.append(f"Not played ({error.slip}): {error}\n")
                if not question.tries_left:
                    reason = f"{_FORFEITS[error.slip]}: no reply counted in {TRIES} tries"
                    raise Forfeit(self._role, reason) from None
            else:
                if earlier is not None:
                    earlier += [asked, {"role": "assistant", "content": spoken(reply)}]
                return move

    def printed(self) -> str:
        lines, self._transcript = self._transcript, []
        return "".join(lines)

    def close(self) -> None:
        self._chat.close()


class HangmanModel(Model):
    """A guesser gets each board afresh. An executioner keeps one conversation for a game."""

    def __init__(self, entrant: Entrant, settings: Settings) -> None:
        super().__init__(entrant)
        self._words = settings.words if self._role is Role.GUESSER else settings.secret_words
        self._fold = self._words.alphabet.fold
        self._messages: list[dict[str, str]] = []

    def begin(self, seed: int) -> None:
        self._messages = []

    def guess(self, board: Board) -> str:
        return self._move(ask_guess(board, self._words.alphabet))

    def choose(self, length: int | None) -> str:
        terms = f" of {length} letters" * bool(length) + in_language(self._words.alphabet.language)

        def listed(text: str) -> str | None:
            word = self._fold(text)
            return word if word in self._words and length in (None, count_letters(word)) else None

        def read(said: str) -> str:
            text = lone_word(said)
            if word := listed(said) or (listed(text) if text else move_in(said, listed)):
                return word
            raise IllegalMove(f"it names no listed word{terms}")

        return self._move(MoveQuestion(CHOOSE.format(terms=terms), read), self._messages)

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        text = ANSWER.format(board=board_shown(board), guess=guess)
        question = MoveQuestion(text, lambda said: pattern_in(said, board, self._fold))
        answer = self._move(question, self._messages)
        for held in chain([word], index_of(self._words).candidates(board)):
            if board.after(guess, held).pattern == answer:
                return held
        raise Forfeit(
            self._role,
            f"no word fits: it answered {quoted(guess)} on {board.pattern} with {quoted(answer)}",
        )


class GhostModel(Model):
    """Unlike a bot, it is not told the legal moves."""

    def __init__(self, entrant: Entrant, settings: GhostSettings) -> None:
        super().__init__(entrant)
        self._solver = settings.solver

    def add_letter(self, fragment: str, moves: Sequence[str]) -> str:
        return self._move(ask_fragment(self._solver, fragment))
