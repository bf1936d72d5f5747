"""A game as the API shows it. Everybody gets the view of the seat whose turn it is."""

from dataclasses import replace
from functools import lru_cache
from typing import Any
from unicodedata import bidirectional

from letterduel import ghost
from letterduel.ghost.rules.match import PENALTY
from letterduel.ghost.rules.variants import added_at
from letterduel.messages import classes, exercises, guide, hangman_rules, rules
from letterduel.messages.events import effect, penalty, sentence
from letterduel.messages.names import game_title, labels, list_title, player_title
from letterduel.messages.translation import _, locale
from letterduel.play.events import Added, Declared, Guessed
from letterduel.play.games import AnyGame
from letterduel.play.ghost import Ghost, RoundSummary
from letterduel.play.hangman import Hangman
from letterduel.play.think_of_a_word import ThinkOfAWord
from letterduel.web import limits
from letterduel.web.schemas import views
from letterduel.web.schemas.requests import NewHangman
from letterduel.web.storage.rows import HomeworkTurn, StoredGame
from letterduel.words import Lexicon
from letterduel.words.folding import Language, is_letter, is_wide

_MOST_KEYS, _KEYS_IN_A_ROW = 128, 10


def view(stored: StoredGame, game: AnyGame) -> views.View:
    return _ghost(stored, game) if isinstance(game, Ghost) else _hangman(stored, game)


def _common_fields(stored: StoredGame, game: AnyGame) -> dict[str, Any]:
    outcome, names = game.outcome, labels(game.seats)
    return {
        "id": stored.id,
        "revision": stored.revision,
        "move_number": stored.move_number,
        "seats": [
            views.Seat(
                name=names[number],
                computer=seat.computer,
                level=seat.computer and player_title(seat.computer),
                is_open=seat.is_open,
                was=_was(stored, number),
            )
            for number, seat in enumerate(stored.seats)
        ],
        "seating": stored.seating,
        "is_shared": stored.is_shared,
        "turn": game.turn,
        "patience": limits.SECONDS_TO_KEEP_A_SEAT
        + limits.SECONDS_TO_READ_A_RESULT * (isinstance(game, Ghost) and game.is_after_a_result),
        "result": outcome and sentence(outcome, game.seats),
        "is_practice": stored.is_practice,
        "next": stored.next,
        "series": stored.series or stored.id,
        "exercise": _exercise(game),
        "homework": stored.homework and _homework(stored.homework),
        "locale": locale(),
        "facts": replace(game.facts, level=None) if stored.is_practice else game.facts,
    }


def _was(stored: StoredGame, number: int) -> str | None:
    seat = stored.seats[number]
    others = [each for each in seat.former if each.holder not in (None, seat.holder) and each.until]
    return labels(stored.players_at(others[-1].until - 1))[number] if others else None


def _homework(turn: HomeworkTurn) -> views.HomeworkWord:
    return views.HomeworkWord(
        id=turn.homework,
        pupil=turn.pupil,
        title=turn.title,
        place=classes.place(turn.go, turn.place, turn.total),
        is_last=turn.place == turn.total,
    )


def _exercise(game: AnyGame) -> views.Exercise | None:
    if isinstance(game, ThinkOfAWord) or not (exercise := game.exercise):
        return None
    return views.Exercise(
        name=exercise.name,
        kind=exercise.kind,
        title=exercises.title(exercise),
        subtitle=exercises.subtitle(exercise),
        note=exercises.note(game),
    )


def _ghost(stored: StoredGame, game: Ghost) -> views.GhostView:
    seen, solver, lesson = game.view(game.turn), game.solver, game.lesson()
    fragment = seen.position.fragment
    places = solver.rules.moves.places(fragment) if ghost.Act.ADD in seen.acts else []
    return views.GhostView(
        **_common_fields(stored, game),
        title=game_title(solver.rules.variant),
        source=rules.words_title(solver),
        keyboard=keyboard(solver.language, _ghost_keys(solver, stored.hides_words)),
        has_hints=stored.setup.hints,
        variant=solver.rules.variant,
        rules=str(solver.rules),
        how_to_play=rules.how_to_play(game.match),
        guide=guide.sentences(solver, lesson) if lesson else None,
        fragment=fragment,
        phase=ghost.Phase.JUDGING if ghost.Act.REJECT in seen.acts else seen.position.phase,
        prompt=rules.draw_prompt(game.seats, seen.draw)
        or rules.prompt(solver.rules, seen.position),
        acts=[*seen.acts],
        slots=[views.Slot(at=at, is_reversed=is_reversed) for at, is_reversed in places],
        penalty=PENALTY[: game.state.letters_to_lose],
        letters=[*seen.letters],
        rounds=[_round(stored, number, played) for number, played in enumerate(seen.rounds, 1)],
        winner=game.match.winner,
    )


def _ghost_keys(solver: ghost.Solver, hides_words: bool) -> str:
    """A short list's own letters would give its words away."""
    words = solver.words.words if isinstance(solver.words, ghost.Compounds) else solver.words
    keys = words.alphabet.shown_keys if isinstance(words, Lexicon) else ""
    own = (key for key in solver.letters if not (hides_words and is_letter(key)))
    return "".join(dict.fromkeys([*keys, *own]))[:_MOST_KEYS]


def _round(stored: StoredGame, number: int, played: RoundSummary) -> views.Round:
    end, seats = played.end, stored.players_at(played.deciding_move)
    return views.Round(
        number=number,
        fragment=played.fragment,
        loser=end.loser if end else None,
        cause=sentence(end, seats) if end else None,
        penalty=penalty(played, seats),
        has_review=end is not None
        and any(not stored.seats[seat].occupant_at(move).computer for move, seat in played.movers),
        word=end.real_word if end else None,
        steps=[_step(stored, move, step) for move, step in played.steps.items()],
    )


def _step(stored: StoredGame, move: int, step: Added | Declared) -> views.Step:
    seats = stored.players_at(move)
    told: dict[str, Any] = {
        "seat": step.seat,
        "name": labels(seats)[step.seat],
        "text": sentence(step, seats),
    }
    if isinstance(step, Declared):
        return views.Step(**told, act=step.act, added_at=None, proven=None)
    at, proven = added_at(step.before, step.fragment)[0], False if step.is_unproven else None
    return views.Step(**told, act=ghost.Act.ADD, added_at=at, proven=proven)


def _hangman(stored: StoredGame, game: Hangman | ThinkOfAWord) -> views.HangmanView:
    setup = stored.setup
    assert isinstance(setup, NewHangman)
    seen, board, is_held = game.view(game.turn), game.board, isinstance(game, Hangman)
    language, shows_clue = game.words.alphabet.language, setup.clue or stored.is_clue_taken
    swaps = [
        # The API names no new word before the end.
        views.Swap(**vars(replace(swap, new_word=seen.word and swap.new_word)), effect=effect(swap))
        for swap in seen.swaps or ()
    ]
    return views.HangmanView(
        **_common_fields(stored, game),
        title=hangman_rules.title(game, setup.theme == "classroom"),
        source=_("a friend's word") if stored.puzzle else list_title(game.words.name),
        how_to_play=hangman_rules.how_to_play(game),
        keyboard=keyboard(language, seen.keys),
        has_hints=setup.hints and is_held and game.has_list,
        executioner=setup.executioner if is_held and not stored.puzzle else None,
        pattern=seen.pattern,
        cells=[*seen.cells],
        word_cells=language.letter_by_letter(seen.word) if seen.word else None,
        missed=[*board.missed, *board.wrong_words],
        lives=board.lives,
        lives_left=board.lives_left,
        status=board.status,
        is_suicide=seen.is_suicide,
        aim=hangman_rules.what_is_left(board) if seen.is_suicide else None,
        guesses=[*map(_guess, seen.guesses)],
        acts=[*seen.acts],
        asked=seen.asked.letter if seen.asked else None,
        note=sentence(seen.doubt, game.seats) if seen.doubt else None,
        clue=seen.clue if shows_clue or (setup.hints and game.turn is None) else None,
        offers_clue=bool(seen.clue) and setup.hints and not shows_clue and game.turn is not None,
        shows_clue=shows_clue and is_held,
        theme=setup.theme,
        swaps=None if seen.swaps is None else swaps,
        word=seen.word,
        score=game.score,
        has_review=isinstance(game, Hangman) and game.has_review and not stored.homework,
        has_rematch=not (stored.puzzle or stored.homework),
        is_in_head=not is_held,
    )


def _guess(guess: Guessed) -> views.Guess:
    proven = False if guess.answer_proven is False else guess.proven
    return views.Guess(text=guess.text, seat=guess.seat, hit=guess.hit, proven=proven)


@lru_cache(256)
def keyboard(language: Language, letters: str) -> views.Keyboard:
    """The language's usual layout, and below it any other letters."""
    rows = language.keyboard.split() if letters else []
    rest = "".join(letter for letter in letters if letter not in language.keyboard)
    rows += [rest[at : at + _KEYS_IN_A_ROW] for at in range(0, len(rest), _KEYS_IN_A_ROW)]
    return views.Keyboard(
        language=language.base,
        letters=letters,
        rows=rows,
        needs_typing=not letters or language.base == "vi" or any(map(is_wide, letters)),
        is_right_to_left=any(bidirectional(letter) in ("R", "AL") for letter in letters),
    )
