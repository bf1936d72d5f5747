"""A person's turn at Ghost."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from letterduel.budget import Budget
from letterduel.cli.ghost_report import highlighted, with_parts
from letterduel.cli.terminal import FAINT, Part, Terminal
from letterduel.errors import IllegalMove, UnreadableMove
from letterduel.ghost import Act, Action, Outcome, PerfectPlayer, Phase, Solver, View
from letterduel.ghost.notation import read_move
from letterduel.text import quoted

_COMMANDS = {
    "/challenge": Act.CHALLENGE,
    "!": Act.CHALLENGE,
    "/call": Act.CALL,
    ".": Act.CALL,
    "/draw": Act.DRAW,
    "/concede": Act.CONCEDE,
}


@dataclass
class Keyboard:
    terminal: Terminal
    solver: Solver
    budget: Budget
    tell: Callable[[str], None]
    """Hears what is said between two actions, for JSON output."""

    def act(self, view: View, name: str | None) -> Action:
        """Raises UnreadableMove or IllegalMove. `name` is needed only among several people."""
        if view.phase is Phase.JUDGING:
            question = f"{quoted(view.claimed)} is not in the list. Accept it as a word?"
            accepts = self.terminal.confirm(f"{name}: {question}" if name else question)
            return Action(Act.ACCEPT if accepts else Act.REJECT)
        while True:
            typed = self.terminal.ask(self._prompt(view, name), exactly=" " in self.solver.letters)
            # In a pattern, even ? can be a letter.
            command = "" if len(typed) == 1 and typed in self.solver.letters else typed.strip()
            if command in ("?", "/hint"):
                self.terminal.say(hint := self._hint(view))
                self.tell(hint)
            elif command.lower() in _COMMANDS:
                return Action(_COMMANDS[command.lower()])
            elif view.phase is Phase.NAMING:
                return Action(Act.NAME, typed)
            else:
                moves = read_move(self.solver, view.fragment, typed, view.house.bluffs)
                return Action(Act.ADD, self._one_of(moves, view.fragment))

    def _prompt(self, view: View, name: str | None) -> str:
        if view.phase is Phase.NAMING:
            prompt = f"name a word that {self.solver.rules.relation} {quoted(view.fragment)}"
            prompt += ", or /concede:"
        else:
            prompt = f"add to {view.fragment}:" if view.fragment else "first letter:"
        return f"{name}, {prompt}" if name else prompt[0].upper() + prompt[1:]

    def _one_of(self, moves: list[str], fragment: str) -> str:
        if len(moves) == 1:
            return moves[0]
        if self.terminal.json_only:
            raise UnreadableMove(f"give the whole fragment: {', '.join(moves)}")
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        parts: list[Part] = []
        for number, move in numbered.items():
            parts += [(f"  {number}) ", FAINT), *highlighted(fragment, move)]
        self.terminal.say(*parts)
        answer = self.terminal.ask(f"Which, 1-{len(moves)}?")
        if answer in numbered:
            return numbered[answer]
        if self.solver.fold(answer) in moves:
            return answer
        raise UnreadableMove("that is none of them, so nothing was played")

    def _hint(self, view: View) -> str:
        solver = self.solver
        with self.terminal.progress("Thinking") as progress:
            # Its own dice, so that asking for a hint does not change a seeded game.
            adviser = PerfectPlayer(solver, Random(0), replace(self.budget, progress=progress))
            action = adviser.act(view)
        move = quoted(action.text)
        if action.act in (Act.CHALLENGE, Act.CONCEDE):
            return f"{action.act.title()}: {solver.why_illegal(view.fragment)}."
        if action.act is Act.CALL:
            return f"Call it: {quoted(solver.word(view.fragment) or '')} is a word."
        if action.act is Act.NAME:
            return f"Name {quoted(solver.spelling(action.text))}."
        if adviser.outlook is Outcome.UNKNOWN:
            return f"Nothing was proven within the limits. You could try {move}."
        if adviser.outlook is Outcome.DRAW:
            return f"{move} keeps the draw, and no move wins. /draw ends the round."
        if view.players > 2:
            if adviser.outlook is Outcome.WIN:
                return f"{move} is safe, whatever the others do."
            return f"No move is safe if the others work together. You could try {move}."
        line = solver.value_of(action.text, budget=self.budget).line
        ending = (
            f" Best play from there ends on {with_parts(solver, line.word, quoted)}."
            if line
            else ""
        )
        if adviser.outlook is Outcome.WIN:
            return f"{move} wins.{ending}"
        return f"Every move loses; {move} holds out longest.{ending}"


def check_draw(solver: Solver, view: View, budget: Budget) -> None:
    """A draw is no way out of a round that is sure to end. Raises IllegalMove."""
    if solver.is_legal(view.fragment) and not solver.is_finite:
        outcome = solver.solve(view.fragment, budget=budget, winner_only=True).outcome
        if view.players > 2 or outcome not in (Outcome.WIN, Outcome.LOSS):
            return
    raise IllegalMove("this position is not drawn: one of you can force a win")
