"""Any kind of game in `play`, at random."""

from random import Random

from letterduel import Automaton, Budget, Lexicon, ghost, hangman
from letterduel.errors import IllegalMove, UnreadableMove
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.play import games
from letterduel.play.computers import Computers
from letterduel.play.game import YOU, Move, Participant
from letterduel.play.ghost import Ghost
from letterduel.records.states import GhostState, HangmanState, ThinkState

WORDS = ["bear", "beast", "bead", "boat", "boar", "dart", "debt", "bread", "toast", "roast"]
LEXICON = Lexicon(WORDS, frequencies=[*range(len(WORDS), 0, -1)])
_LETTERS = LEXICON.alphabet.letters
_ACTS = [*ghost.Act, "guess", "answer", "undo", "correct", "reveal", "give_up"]


def _seats(rng, count, computers):
    return [rng.choice([YOU, Participant("Ann"), Participant(), *computers]) for _ in range(count)]


def _ghost(rng):
    rules = {name: rng.random() < 0.5 for name in ("bluffs", "auto_call", "accept_words")}
    state = GhostState(house=ghost.HouseRules(**rules), letters_to_lose=rng.randint(1, 2))
    seats = _seats(rng, rng.randint(2, 3), [Participant(computer=rng.choice(LEVEL_NAMES))])
    if rng.random() < 0.2:
        return (
            state,
            [YOU, Participant(computer="perfect")],
            ghost.prepare(Automaton.from_regex("a*b")),
        )
    return state, seats, ghost.prepare(LEXICON, variant=rng.choice([*VARIANTS]))


def _hangman(rng):
    name = rng.choice([*hangman.EXECUTIONERS, "cheating", "helpful", "suicide"])
    computers = [] if name == "suicide" else [Participant(computer=rng.choice([*hangman.GUESSERS]))]
    state = HangmanState(executioner=name, lives=rng.randint(1, 5))
    return state, _seats(rng, rng.randint(1, 3), computers), LEXICON


def _think(rng):
    state = ThinkState(shape="_" * rng.randint(3, 5), lives=rng.randint(1, 4))
    return state, [Participant(computer=rng.choice([*hangman.GUESSERS])), YOU], LEXICON


KINDS = {GhostState: _ghost, HangmanState: _hangman, ThinkState: _think}


def _move(rng, game):
    offered = game.view(game.turn).acts
    act = rng.choice([offered[0], offered[0], rng.choice(offered), rng.choice(_ACTS)])
    text = rng.choice([*_LETTERS, *rng.sample(WORDS, 4), "", "?"])
    if act == "add" and isinstance(game, Ghost):
        fragment, solver = game.match.view.fragment, game.solver
        anywhere = solver.rules.moves.additions(fragment, rng.choice(solver.letters))
        text = rng.choice([*solver.extensions(fragment) * 3, *anywhere, text])
    if act == "reveal" and not isinstance(game, Ghost):
        text = rng.choice([game.board.pattern.replace("_", "z"), text])
    return Move(act, text, rng.sample(range(6), rng.randint(0, 2)))


def playthrough(kind, seed):
    """Yields the game with the events of each move, or with the error that refused it."""
    rng = Random(seed)
    state, seats, words = KINDS[kind](rng)
    game = games.start(state, seats, Computers(rng, Budget(5)), words)
    yield game, []
    while game.turn is not None and not (game.outcome and rng.random() < 0.1):
        if game.computer_to_move:
            yield game, game.move_computer()
            continue
        try:
            happened = game.act(game.turn, _move(rng, game))
        except (IllegalMove, UnreadableMove) as error:
            happened = error
        yield game, happened
