"""A submitted bot, as a contestant. After a fatal fault it is started again and told its past."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import Any

from letterduel.arena.bots import protocol
from letterduel.arena.bots.entrants import Contestant, Entrant, Forfeit, News, Role
from letterduel.arena.bots.process import BotProcess, Fault
from letterduel.arena.settings import AnySettings, Limits
from letterduel.base.text import quoted
from letterduel.hangman import Board

MOST_RESTARTS_IN_A_ROW, MOST_FAILED_STARTS = 20, 3
_SECONDS_TO_EXIT = 0.2


def greet(process: BotProcess, limits: Limits) -> tuple[list[Role], bool]:
    """Its roles, and whether it cheats. Raises Fault."""
    reply = process.ask(protocol.HELLO, "protocol", limits.start_time)
    if reply["protocol"] != protocol.VERSION:
        raise Fault(f"protocol: it speaks version {reply['protocol']}, not {protocol.VERSION}")
    claimed = reply["role"] if isinstance(reply.get("role"), list) else [reply.get("role")]
    if not (roles := [role for role in Role if role in claimed]):
        raise Fault('protocol: its hello needs a "role" of "guesser", "executioner" or "player"')
    return roles, reply.get("cheats") is True


def as_text(answer: object, key: str, role: Role) -> str:
    if answer in (None, ""):
        raise Forfeit(role, f"illegal move: it returned no {key}")
    if not isinstance(answer, str):
        raise Forfeit(role, f"illegal move: its {key} is {quoted(repr(answer), 40)}, not text")
    return answer


class Remote(Contestant):
    def __init__(self, entrant: Entrant, settings: AnySettings, seed: int) -> None:
        self._entrant, self._settings, self._match_seed = entrant, settings, seed
        self._process: BotProcess | None = None
        self._past: list[dict[str, Any]] = []
        self._game_seed: int | None = None
        self._restarts, self._failed_starts, self._last_fault = 0, 0, ""
        self.slowest_move, self._last_words = 0.0, ""

    def begin(self, seed: int) -> None:
        self._game_seed = seed

    def guess(self, board: Board) -> str:
        return self._ask({"type": "guess", **protocol.board_fields(board)}, "guess")

    def choose(self, length: int | None) -> str:
        return self._ask({"type": "choose", "length": length}, "word")

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        question = {"type": "reconsider", "guess": guess, "word": word}
        return self._ask(question | protocol.board_fields(board), "word")

    def add_letter(self, fragment: str, moves: Sequence[str]) -> str:
        return self._ask({"type": "move", "fragment": fragment, "moves": moves}, "move")

    def learn(self, game: News) -> None:
        self._past.append(protocol.end_message(game))
        if self._process:
            self._process.tell(self._past[-1])
            self._restarts = self._failed_starts = 0

    def printed(self) -> str:
        text, self._last_words = self._last_words, ""
        return text + (self._process.printed() if self._process else "")

    def close(self, seconds: float = _SECONDS_TO_EXIT) -> None:
        process, self._process = self._process, None
        if process:
            process.close(seconds)

    def _ask(self, message: dict[str, Any], key: str) -> str:
        role = self._entrant.role
        if self._restarts >= MOST_RESTARTS_IN_A_ROW or self._failed_starts >= MOST_FAILED_STARTS:
            raise Forfeit(role, f"{self._last_fault} (given up after {self._restarts} in a row)")
        is_started = self._process is not None
        try:
            process = self._process or self._start()
            is_started, started = True, time.monotonic()
            if self._game_seed is not None:
                process.tell({"type": "begin", "seed": self._game_seed})
                self._game_seed = None
            answer = process.ask(message, key, self._settings.limits.move_time)[key]
        except Fault as fault:
            if fault.is_fatal or not is_started:
                self._last_words = self.printed()
                self.close(0)
                self._restarts, self._last_fault = self._restarts + 1, str(fault)
            self._failed_starts += not is_started
            raise Forfeit(role, str(fault)) from None
        self.slowest_move = max(self.slowest_move, time.monotonic() - started)
        return as_text(answer, key, role)

    def _start(self) -> BotProcess:
        settings, role = self._settings, self._entrant.role
        self._process = process = BotProcess(self._entrant, settings.limits)
        if role not in (claimed := greet(process, settings.limits)[0]):
            raise Fault(f"protocol: it is entered as {role}, but plays as {claimed[0]}")
        terms = {"game": settings.game, "role": role, "seed": self._match_seed}
        process.tell({"type": "match", **terms, **settings.briefing(role)})
        for message in self._past:
            process.tell(message)
        process.ask({"type": "ready"}, "ready", settings.limits.start_time)
        return process
