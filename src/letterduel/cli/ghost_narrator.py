"""Telling a game of Ghost as it goes, in words and in JSON."""

from dataclasses import dataclass

from letterduel.cli.ghost_report import highlighted, with_parts
from letterduel.cli.terminal import BAD, FAINT, GOOD, STRONG, Part, Terminal
from letterduel.ghost import Act, Ending, Round, Step
from letterduel.ghost.match import PENALTY
from letterduel.ghost.notation import how_to_type
from letterduel.records import SavedGhost
from letterduel.text import quoted

YOU, COMPUTER = "You", "Computer"
_DEEDS = {
    Act.CHALLENGE: "“Challenge!”",
    Act.CALL: "“That's a word!”",
    Act.CONCEDE: "“I have no word.”",
    Act.ACCEPT: "“I accept that.”",
    Act.REJECT: "“That's no word.”",
    Act.DRAW: "“A draw.”",
}


def subject(name: str) -> str:
    """To begin a sentence."""
    return "The computer" if name == COMPUTER else name


@dataclass
class Narrator:
    terminal: Terminal
    game: SavedGhost

    def introduce(self) -> None:
        match, say = self.game.match, self.terminal.say
        rules, house, penalty = match.solver.rules, match.house, PENALTY[: match.letters_to_lose]
        ending = "a word" if rules.moves.ordered else "an anagram of a word"
        say((f"{rules}", STRONG), (f"; {match.solver.description}.", FAINT))
        stakes = f" the round, and takes a letter of {'-'.join(penalty)}" * (len(penalty) > 1)
        caught = "" if house.auto_call else ", if the next player calls it,"
        say(f"In turn, {rules.moves.move}. Whoever makes {ending}{caught} loses{stakes}.")
        if house.bluffs:
            say("You may bluff. If challenged, name a word that fits: one of you then loses.")
        keys = ["! challenges"] * house.bluffs + ["/call calls a word"] * house.has_calls
        if any(seat.level is None for seat in self.game.seats):
            keys += ["? gives a hint", "/quit stops"]
            say((f"{how_to_type(rules.variant)} {', '.join(keys)}.", FAINT))
        say()

    def open_round(self) -> None:
        """With any steps that it has had, for a game that is resumed."""
        match = self.game.match
        if match.letters_to_lose > 1 or len(self.game.seats) > 2:
            self.terminal.say((f"Round {len(match.rounds)}", STRONG))
        for step in match.steps:
            if step.round == len(match.rounds) - 1:
                self.tell(step)

    def tell(self, step: Step, note: str = "") -> None:
        action, solver = step.action, self.game.match.solver
        deed: list[Part]
        if action.act is Act.ADD:
            deed = highlighted(
                step.view.fragment, solver.rules.moves.normal(solver.fold(action.text))
            )
        elif action.act is Act.NAME:
            deed = [f"“{solver.spelling(solver.fold(action.text))}.”"]
        else:
            deed = [_DEEDS[action.act]]
        self.terminal.say(f"  {self._padded(step.seat)}  ", *deed, (note, FAINT))

    def close_round(self, finished: Round) -> None:
        self.terminal.say()
        self.terminal.say(*self.cause(finished), *self._victory())
        match = self.game.match
        if match.letters_to_lose > 1 or len(self.game.seats) > 2:
            self.terminal.say()
            self.show_letters()

    def show_letters(self) -> None:
        match = self.game.match
        for seat, letters in enumerate(match.letters):
            taken, left = " ".join(letters), " ".join("·" * (match.letters_to_lose - len(letters)))
            self.terminal.say(
                f"  {self._padded(seat)}  ",
                (taken + " " * bool(taken), BAD),
                (left or " out", FAINT),
            )
        self.terminal.say()

    def emit(self, current: Round, message: str | None = None) -> None:
        game, match, seats = current.game, self.game.match, self.game.seats

        def name(seat: int | None) -> str | None:
            label = None if seat is None else seats[seat].name
            return label.lower() if label in (YOU, COMPUTER) and label else label

        status = "drawn" if game.is_over else "playing"
        if current.loser is not None:
            status = "won" if seats[current.loser].level else "lost"
        self.terminal.emit(
            {
                "fragment": game.fragment,
                "turn": None if game.is_over else name(match.turn),
                "phase": game.view.phase,
                "status": status,
                "word": game.word,
                "parts": game.word and match.solver.parts(game.word),
                "ending": game.ending,
                "loser": name(current.loser),
                "letters": {name(seat): letters for seat, letters in enumerate(match.letters)},
                "winner": name(match.winner),
                "message": message,
            }
        )

    def cause(self, finished: Round) -> list[Part]:
        game, solver = finished.game, self.game.match.solver
        if finished.loser is None:
            return [("The round is drawn.", STRONG)]
        loser = subject(self.game.seats[finished.loser].name)
        word = with_parts(solver, game.word or "", quoted)
        if game.ending is Ending.WORD:
            return [f"{loser} made {word}."]
        if game.ending is Ending.BAD_CHALLENGE:
            return [f"{loser} challenged, but {word} is a word."]
        if game.ending is Ending.BAD_CALL:
            return [f"{loser} called {word}, which is no word."]
        cause = (
            f"{loser} named {word}, which does not count." if game.word else f"{loser} had no word."
        )
        if example := solver.example(game.fragment):
            return [cause, (f" {quoted(solver.spelling(example))} would have done.", FAINT)]
        return [cause]

    def _victory(self) -> list[Part]:
        if (winner := self.game.match.winner) is None:
            return []
        name, level = self.game.seats[winner]
        if name == YOU:
            return [" ", ("You win!", GOOD)]
        return [" ", (f"{subject(name)} wins.", BAD) if level else (f"{name} wins!", GOOD)]

    def _padded(self, seat: int) -> str:
        from rich.cells import cell_len

        name, width = self.game.seats[seat].name, max(cell_len(s.name) for s in self.game.seats)
        return name + " " * (width - cell_len(name))
