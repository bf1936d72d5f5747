"""Reading a person's move at Ghost."""

from letterduel.cli.ghost.report import highlighted
from letterduel.cli.narrator import GIVING_UP
from letterduel.cli.terminal import FAINT, Part, Terminal
from letterduel.errors import UnreadableMove
from letterduel.ghost import Act, Phase, Solver, View
from letterduel.ghost.rules.notation import read_move
from letterduel.messages import rules
from letterduel.play.game import GIVE_UP, Move
from letterduel.play.ghost import Ghost

_COMMANDS = {
    "/challenge": Act.CHALLENGE,
    "!": Act.CHALLENGE,
    "/call": Act.CALL,
    ".": Act.CALL,
    "/draw": Act.DRAW,
    "/concede": Act.CONCEDE,
}


def move_in(typed: str, game: Ghost, terminal: Terminal) -> Move | None:
    """None for a hint. Raises UnreadableMove."""
    solver, view = game.solver, game.match.view
    # In a pattern, even ? can be a letter.
    command = "" if len(typed) == 1 and typed in solver.letters else typed.strip()
    if command in ("?", "/hint"):
        return None
    if command == GIVING_UP and game.can_give_up:
        return Move(GIVE_UP)
    if command.lower() in _COMMANDS:
        return Move(_COMMANDS[command.lower()])
    if command.startswith("/") and "/" not in solver.letters:
        commands = ", ".join(f"/{act}" for act in view.acts if f"/{act}" in _COMMANDS)
        commands += f", {GIVING_UP}" * game.can_give_up
        raise UnreadableMove(f"the commands now are /hint, {commands} and /quit")
    if view.phase is Phase.NAMING:
        return Move(Act.NAME, typed)
    moves = read_move(solver, view.fragment, typed, view.house.bluffs)
    return Move(Act.ADD, moves[0] if len(moves) == 1 else _one_of(terminal, solver, view, moves))


def prompt_for(solver: Solver, view: View) -> str:
    if view.phase is Phase.ADDING:
        return f"Add to {view.fragment}:" if view.fragment else "First letter:"
    prompt = rules.prompt(solver.rules, view)
    return f"{prompt} Or /concede:" if view.phase is Phase.NAMING else prompt


def _one_of(terminal: Terminal, solver: Solver, view: View, moves: list[str]) -> str:
    if terminal.json_only:
        raise UnreadableMove(f"give the whole fragment: {', '.join(moves)}")
    numbered = {str(number): move for number, move in enumerate(moves, 1)}
    parts: list[Part] = []
    for number, move in numbered.items():
        parts += [(f"  {number}) ", FAINT), *highlighted(view.fragment, move)]
    terminal.say(*parts)
    answer = terminal.ask(f"Which, 1-{len(moves)}?")
    if answer in numbered:
        return numbered[answer]
    if solver.fold(answer) in moves:
        return answer
    raise UnreadableMove("that is none of them, so nothing was played")
