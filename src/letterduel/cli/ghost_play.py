"""A person against the computer at Ghost."""

from dataclasses import dataclass, field, replace
from random import Random

from letterduel.budget import MEGABYTE, Budget
from letterduel.cli.ghost_report import with_parts
from letterduel.cli.score import Score, Winner, play_series
from letterduel.cli.terminal import ACCENT, BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.ghost import Game, MoveValue, Outcome, PerfectPlayer, Solver
from letterduel.ghost.notation import how_to_type, read_move
from letterduel.text import quoted

SECONDS_A_MOVE = 20


@dataclass
class Table:
    terminal: Terminal
    solver: Solver
    rng: Random
    budget: Budget = field(default_factory=lambda: Budget(SECONDS_A_MOVE, 2048 * MEGABYTE))
    first: str = "you"
    start: str = ""

    def play(self, score: Score) -> None:
        if Game(self.solver, self.start).is_over:
            raise BadInput(f"{quoted(self.start)} is already a word; start from a shorter fragment")
        rules = self.solver.rules
        ending = "a word" if rules.moves.ordered else "an anagram of a word"
        self.terminal.say((f"{rules}", STRONG), (f"; {self.solver.description}.", FAINT))
        self.terminal.say(f"In turn, {rules.moves.move}. Whoever makes {ending} loses.")
        self.terminal.say((f"{how_to_type(rules.variant)} ? gives a hint, /quit stops.", FAINT))
        self.terminal.say()
        play_series(self.terminal, score, self._round, "computer")

    def _round(self) -> Winner:
        game = Game(self.solver, self.start)
        your_seat = 0 if self.first == "you" else 1
        self._emit(game, your_seat)
        told_of_draw = False
        while not game.is_over:
            before = game.fragment
            if game.turn == your_seat:
                self._your_move(game, your_seat)
                if game.fragment != before:
                    self.terminal.say("  You       ", *_highlighted(before, game.fragment))
            else:
                choice = self._choose(before, self.rng)
                game.play(choice.fragment)
                doubt = "  (not proven best)" * (choice.outcome is Outcome.UNKNOWN)
                self.terminal.say(
                    "  Computer  ", *_highlighted(before, game.fragment), (doubt, FAINT)
                )
                if choice.outcome is Outcome.DRAW and not told_of_draw:
                    told_of_draw = True
                    self.terminal.say(
                        ("From here best play never ends; /draw agrees a draw.", FAINT)
                    )
            self._emit(game, your_seat)
        self.terminal.say()
        if game.word is None:
            self.terminal.say(("The game is drawn.", STRONG))
            return "nobody"
        word = with_parts(self.solver, game.word, quoted)
        if game.loser == your_seat:
            self.terminal.say(f"You made {word}. ", ("The computer wins.", BAD))
            return "opponent"
        self.terminal.say(f"The computer made {word}. ", ("You win!", GOOD))
        return "you"

    def _your_move(self, game: Game, your_seat: int) -> None:
        while True:
            prompt = f"Add to {game.fragment}:" if game.fragment else "First letter:"
            typed = self.terminal.ask(
                prompt, exactly=" " in game.fragment or self._allows(game, " ")
            )
            try:
                if typed == "/draw":
                    self._offer_draw(game)
                    return
                if typed == "/hint" or (typed == "?" and not self._allows(game, typed)):
                    message = self._hint(game.fragment)
                    self.terminal.say(message)
                else:
                    game.play(self._one_of(read_move(self.solver, game.fragment, typed), game))
                    return
            except (IllegalMove, UnreadableMove) as error:
                message = str(error)
                self.terminal.refuse(error)
            self._emit(game, your_seat, message)

    def _allows(self, game: Game, symbol: str) -> bool:
        """In a pattern, even ? can be a letter."""
        return any(
            map(self.solver.is_legal, self.solver.rules.moves.additions(game.fragment, symbol))
        )

    def _offer_draw(self, game: Game) -> None:
        outcome = self.solver.solve(game.fragment, budget=self.budget, winner_only=True).outcome
        if outcome in (Outcome.WIN, Outcome.LOSS):
            raise IllegalMove("this position is not drawn: one of you can force a win")
        game.agree_to_draw()

    def _one_of(self, moves: list[str], game: Game) -> str:
        if len(moves) == 1:
            return moves[0]
        if self.terminal.json_only:
            raise UnreadableMove(f"give the whole fragment: {', '.join(moves)}")
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        parts: list[Part] = []
        for number, move in numbered.items():
            parts += [(f"  {number}) ", FAINT), *_highlighted(game.fragment, move)]
        self.terminal.say(*parts)
        answer = self.terminal.ask(f"Which, 1-{len(moves)}?")
        if answer in numbered:
            return numbered[answer]
        if self.solver.fold(answer) in moves:
            return answer
        raise UnreadableMove("that is none of them, so nothing was played")

    def _choose(self, fragment: str, rng: Random) -> MoveValue:
        with self.terminal.progress("Thinking") as progress:
            budget = replace(self.budget, progress=progress)
            return PerfectPlayer(self.solver, rng, budget).choose(fragment)

    def _hint(self, fragment: str) -> str:
        # Its own dice, so that asking for a hint does not change a seeded game.
        choice = self._choose(fragment, Random(0))
        move = quoted(choice.fragment)
        if choice.outcome is Outcome.UNKNOWN:
            return f"Nothing was proven within the limits. You could try {move}."
        if choice.outcome is Outcome.DRAW:
            return f"{move} keeps the draw, and no move wins. /draw ends the game."
        line = self.solver.value_of(choice.fragment, budget=self.budget).line
        ending = (
            f" Best play from there ends on {with_parts(self.solver, line.word, quoted)}."
            if line
            else ""
        )
        if choice.outcome is Outcome.WIN:
            return f"{move} wins.{ending}"
        return f"Every move loses; {move} holds out longest.{ending}"

    def _emit(self, game: Game, your_seat: int, message: str | None = None) -> None:
        endings = {None: "drawn", your_seat: "lost", 1 - your_seat: "won"}
        status = endings[game.loser] if game.is_over else "playing"
        turn = None if game.is_over else "you" if game.turn == your_seat else "computer"
        self.terminal.emit(
            {
                "fragment": game.fragment,
                "turn": turn,
                "status": status,
                "word": game.word,
                "parts": game.word and self.solver.parts(game.word),
                "message": message,
            }
        )


def _highlighted(before: str, after: str) -> list[Part]:
    """The new fragment, with the letter that was added picked out."""
    for old in (before, before[::-1]):
        at = next((i for i, letter in enumerate(old) if letter != after[i]), len(old))
        if after[:at] + after[at + 1 :] == old:
            break
    note = "  (reversed)" * (old != before)
    return [
        (after[:at], STRONG),
        (after[at], f"{ACCENT} underline"),
        (after[at + 1 :], STRONG),
        (note, FAINT),
    ]
