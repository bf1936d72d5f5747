"""Ghost at the terminal: asking, telling and saving, round after round."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import Random

from letterduel import ghost
from letterduel.base.budget import USUAL_MEMORY, Budget
from letterduel.cli.ghost import review_report
from letterduel.cli.ghost.narrator import GhostNarrator
from letterduel.cli.saving import Saving
from letterduel.cli.score import FOR_A_REVIEW, Finished, RunningScore, play_series, wants_retry
from letterduel.cli.terminal import Terminal
from letterduel.errors import BadInput
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.messages.names import labels
from letterduel.play import games
from letterduel.play.computers import Computers
from letterduel.play.events import RoundEnded
from letterduel.play.game import YOU, Participant, tidy_name
from letterduel.play.ghost import Ghost
from letterduel.records import SavedGhost


def seat_for(player: str) -> Participant:
    """A level's name seats a computer, and any other name a person."""
    name = tidy_name(player)
    if (keyword := name.lower()) == "computer":
        raise BadInput(f"seat a computer by its level: {', '.join(LEVEL_NAMES)}")
    if keyword in LEVEL_NAMES:
        return Participant(computer=keyword)
    return YOU if keyword == "you" else Participant(name)


def usual_budget(solver: ghost.Solver) -> Budget:
    """A pattern's position may stay unknown, and then every move takes the whole limit."""
    return Budget(20 if solver.is_finite else 4, USUAL_MEMORY)


class GhostTable:
    def __init__(
        self, terminal: Terminal, rng: Random, budget: Budget, saving: Saving | None = None
    ) -> None:
        self.terminal, self.saving = terminal, saving or Saving()
        self._progress: Callable[[int], None] = lambda _: None
        self.computers = Computers(rng, replace(budget, progress=lambda n: self._progress(n)))

    def play_series(self, score: RunningScore, first: Ghost) -> None:
        """This game, and then new ones like it."""
        self._narrator(first).introduce()
        games = iter([first])
        people = [seat for seat in first.seats if not seat.computer]

        def one_game() -> Finished | None:
            again = partial(Ghost, first.rematch(), first.seats, self.computers, first.solver)
            self.play(game := next(games, None) or again())
            review = partial(self.review, game) if people else None
            return Finished(game.outcome, review) if game.outcome else None

        opponent = "computer" if people == [YOU] else None
        play_series(self.terminal, score, one_game, opponent, once=not people)

    def retry(self, saved: SavedGhost, step: int) -> None:
        """Play out that round again, for practice: it takes no letter and is not saved."""
        self.terminal.say()
        game = games.resumed(saved.rewound(step), self.computers)
        self._narrator(game).play_round(is_practice=True)

    def play(self, game: Ghost) -> None:
        """To its end, or until the players leave."""
        narrator = self._narrator(game)
        if len(game.match.rounds) > 1:
            narrator.show_letters()
        saved = partial(game.saved, narrator.names)
        with self.saving.of(self.terminal, game, saved) as narrator.save:
            while (end := narrator.play_round()) and not game.outcome:
                if not self._wants_next_round(game, end):
                    return

    def _narrator(self, game: Ghost) -> GhostNarrator:
        if self.terminal.is_screen:
            from letterduel.cli.ghost.on_screen import GhostOnScreen

            narrator: GhostNarrator = GhostOnScreen(self.terminal, game)
        else:
            narrator = GhostNarrator(self.terminal, game)
        narrator.thinking = self._thinking
        return narrator

    @contextmanager
    def _thinking(self) -> Iterator[None]:
        with self.terminal.progress("Thinking") as self._progress:
            yield

    def _wants_next_round(self, game: Ghost, end: RoundEnded) -> bool:
        rounds = game.view(None).rounds
        is_watched = all(game.seats[seat].computer for seat in rounds[-2].seats)
        if self.terminal.json_only or (is_watched and not self.terminal.is_screen):
            return end.loser is not None  # computers alone would draw for ever
        is_wanted = self.terminal.confirm("Next round?", lambda: self.review(game, len(rounds) - 2))
        self.terminal.say()
        return is_wanted

    def review(self, game: Ghost, only_round: int | None = None) -> None:
        saved = game.saved(labels(game.seats))
        mistake = review_report.show(self.terminal, saved, FOR_A_REVIEW, only_round)
        if mistake is not None and wants_retry(self.terminal):
            self.retry(saved, mistake)
