"""Ghost on the whole screen: arrows choose the place, and a key plays the letter."""

from collections.abc import Sequence

from letterduel.app.games.sentences import exercises
from letterduel.app.games.sentences.events import penalty, sentence
from letterduel.base.text import counted
from letterduel.cli.ghost.keyboard import move_in
from letterduel.cli.ghost.narrator import GhostNarrator, what_was_added
from letterduel.cli.narrator import GIVING_UP
from letterduel.cli.score import FOR_A_REVIEW, beside_best_play
from letterduel.cli.screen import pieces
from letterduel.cli.screen.keys import Key
from letterduel.cli.screen.layout import Line, Roominess, flowed
from letterduel.cli.screen.moves import MoveKeys, Shortcut
from letterduel.cli.screen.screen import Screen
from letterduel.cli.terminal import ACCENT, BAD, FAINT, STRONG, Terminal, caveat
from letterduel.ghost import Act, Phase, Verdict
from letterduel.ghost.rules.variants import added_at
from letterduel.messages import names, rules
from letterduel.play.events import Added, Declared, Event, RoundEnded
from letterduel.play.game import Move
from letterduel.play.ghost import Ghost

_SHORTCUTS = {
    Act.CHALLENGE: Shortcut("!", "challenge", "/challenge"),
    Act.CALL: Shortcut(".", "it's a word", "/call"),
    Act.DRAW: Shortcut("=", "draw", "/draw"),
}


class GhostOnScreen(GhostNarrator):
    terminal: Screen

    def __init__(self, terminal: Terminal, game: Ghost) -> None:
        super().__init__(terminal, game)
        self._place: tuple[int, bool] | None = None
        """Where a person's letter will go, and whether the fragment is reversed first."""

    def play_round(self, is_practice: bool = False) -> RoundEnded | None:
        game, page = self.game, self.terminal.shown
        page.board, page.title = self._board, names.game_title(game.solver.rules.variant)
        page.status = rules.words_title(game.solver)
        if game.exercise:
            page.title = exercises.title(game.exercise)
            page.status = exercises.subtitle(game.exercise)
        elif self._has_rounds:
            page.title += f" · round {len(game.match.rounds)}"
        if not (game.state.moves or game.state.is_guided or game.exercise):
            self.terminal.say((rules.how_to_play(game.match)[0], FAINT))
        return super().play_round(is_practice)

    def _board(self, width: int, room: Roominess) -> list[Line]:
        game, cheer, gap = self.game, self.terminal.cheer, [()] * (room is not Roominess.TIGHT)
        played = game.view(None).rounds[self._round]
        is_won = bool(game.outcome and game.outcome.is_win)
        style = "green" if is_won else "yellow" if played.end else ""
        letters = [pieces.Tile(letter, style) for letter in played.fragment]
        steps = [step for step in played.steps.values() if isinstance(step, Added)]
        if steps and not played.end:
            at = added_at(steps[-1].before, steps[-1].fragment)[0]
            letters[at] = letters[at]._replace(style="magenta")
        if self._place:
            at, is_reversed = self._place
            letters = letters[::-1] if is_reversed else letters
            letters.insert(at, pieces.Tile("_", "cyan"))
        return [
            *[()] * (2 * (room is Roominess.AMPLE)),
            *flowed(map(self._score, range(len(game.seats))), width, gap=4),
            *gap,
            *[()] * (room is Roominess.AMPLE),
            *pieces.tiles(letters, width, room, cheer),
            *([pieces.confetti(width, cheer or 0)] if is_won else gap),
        ]

    def _score(self, seat: int) -> Line:
        game = self.game
        taken, is_on = game.match.letters[seat], self._goes_on() and seat == game.turn
        left = game.state.letters_to_lose - len(taken)
        name: Line = [("▸ " if is_on else "  ", ACCENT), (self.names[seat], ACCENT * is_on)]
        if not self._has_rounds:
            return name
        return [
            *name,
            (f"  {' '.join(taken)}".rstrip() or " ", BAD),
            (" ·" * left or " out", FAINT),
        ]

    def _tell(self, events: Sequence[Event]) -> None:
        """Of the moves that a resumed round has had, the last is enough."""
        self._place = None
        steps = [event for event in events if isinstance(event, Added | Declared)]
        super()._tell([event for event in events if event not in steps[:-1]])

    def _tell_step(self, step: Added | Declared) -> None:
        seats, say = self.game.seats, self.terminal.say
        if isinstance(step, Declared):
            say((f"{self.names[step.seat]}: ", FAINT), sentence(step, seats))
        elif not seats[step.seat].is_you and self._goes_on():
            told = f"{names.subject(seats, step.seat)} {what_was_added(step)}."
            say(told, caveat(not step.is_unproven))

    def _await_computer(self) -> None:
        game = self.game
        self.terminal.beat(f"{names.subject(game.seats, game.match.turn)} is thinking…")
        if all(game.seats[seat].computer for seat in game.match.rounds[-1].seats):
            self.terminal.wipe()  # nobody will press a key

    def _read(self) -> Move | None:
        game, screen, view = self.game, self.terminal, self.game.match.view
        prompt = rules.prompt(game.solver.rules, view)
        if view.phase is Phase.JUDGING:
            answer = screen.pick(self._addressed(prompt), ["It is a word", "It is not"])
            return Move(Act.REJECT if answer == "It is not" else Act.ACCEPT)
        if view.phase is Phase.ADDING:
            return self._add(prompt)
        keys = [("Enter", "name it"), ("!", "I have none"), *[("?", "hint")] * (not game.exercise)]
        at_once = [key for key in "!?" if key not in game.solver.letters]
        typed = screen.field(self._addressed(prompt), "", screen.with_way_out(keys), at_once)
        line = screen.heed("/concede" if typed == "!" else str(typed))
        return move_in(line, game, screen) if line else self._read()

    def _add(self, prompt: str) -> Move | None:
        game, solver, fragment = self.game, self.game.solver, self.game.match.view.fragment
        places = solver.rules.moves.places(fragment)
        keys = self._keys(places)
        who = "Your turn" if self._is_alone else f"{self.names[game.match.turn]}, your turn"
        line: Line = [(f"{who}. ", STRONG), prompt]
        place = self._place = self._place if self._place in places else places[0]
        while isinstance(typed := keys.read(line), Key):
            place = self._place = _moved(place, places, typed)
        if not typed.is_letter:
            return move_in(typed.text, game, self.terminal)
        at, is_reversed = place
        kept = fragment[::-1] if is_reversed else fragment
        letter = solver.fold(typed.text)
        return Move(Act.ADD, solver.rules.moves.normal(kept[:at] + letter + kept[at:]))

    def _keys(self, places: list[tuple[int, bool]]) -> MoveKeys:
        game = self.game
        shortcuts = [_SHORTCUTS[act] for act in game.view(game.turn).acts if act in _SHORTCUTS]
        shortcuts += [Shortcut("?", "hint", "/hint")] * (not game.exercise)
        shortcuts += [Shortcut("-", "give up", GIVING_UP)] * game.can_give_up
        keys = [("letter", "add"), *[("←→", "place")] * (len(places) > 1)]
        keys += [("↑↓", "reverse")] * any(is_reversed for _, is_reversed in places)
        return MoveKeys(
            self.terminal,
            game.solver.fold,
            letters=[*game.solver.letters],
            question="The new fragment, or a command:",
            keys=keys,
            shortcuts=shortcuts,
            rules=lambda: rules.how_to_play(game.match),
        )

    def _close_round(self, end: RoundEnded | None, is_practice: bool) -> None:
        super()._close_round(end, is_practice)
        game, screen, outcome = self.game, self.terminal, self.game.outcome
        if is_practice:
            return
        if not outcome:
            screen.say((penalty(game.view(None).rounds[self._round], game.seats) or "", STRONG))
            return
        if outcome.is_win:
            screen.celebrate()
        people = [number for number, seat in enumerate(game.seats) if not seat.computer]
        if people and not (game.exercise or screen.is_in_a_hurry()):
            verdicts = [remark.verdict for remark in game.review(None, FOR_A_REVIEW, people)]
            mistakes, unproven = verdicts.count(Verdict.MISTAKE), verdicts.count(Verdict.UNPROVEN)
            if verdicts:
                screen.say(*beside_best_play(counted(len(verdicts), "move"), mistakes, unproven))
            if rare := verdicts.count(Verdict.RARE_WIN):
                screen.say((f"Rare words would have bettered {counted(rare, 'move')}.", FAINT))


def _moved(place: tuple[int, bool], places: list[tuple[int, bool]], key: Key) -> tuple[int, bool]:
    at, is_reversed = place
    if key in (Key.UP, Key.DOWN):
        return (at, not is_reversed) if (at, not is_reversed) in places else place
    row = sorted(each for each in places if each[1] == is_reversed)
    here = row.index(place)
    there = {Key.LEFT: here - 1, Key.RIGHT: here + 1, Key.HOME: 0, Key.END: len(row)}.get(key, here)
    return row[min(max(there, 0), len(row) - 1)]
