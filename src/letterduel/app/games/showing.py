"""A game as the API shows it. Everybody gets the view of the seat whose turn it is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from letterduel import ghost
from letterduel.app import limits
from letterduel.app.games import results
from letterduel.app.games.requests import NewHangman
from letterduel.app.games.sentences import exercises, guide, hangman as hangman_rules
from letterduel.app.games.sentences.events import effect, penalty, sentence
from letterduel.app.games.stored import HomeworkTurn, StoredGame
from letterduel.app.keyboards import keyboard
from letterduel.ghost.rules.match import PENALTY
from letterduel.ghost.rules.variants import added_at
from letterduel.messages import rules
from letterduel.messages.names import game_title, labels, list_title, player_title
from letterduel.messages.translation import _, locale
from letterduel.play import events
from letterduel.play.game import Participant
from letterduel.play.games import AnyGame
from letterduel.play.ghost import Ghost, RoundSummary
from letterduel.play.hangman import Hangman
from letterduel.play.think_of_a_word import ThinkOfAWord
from letterduel.words import Lexicon
from letterduel.words.folding import is_letter
from letterduel.words.notation import Notation

_MOST_KEYS = 128
_KINDS: dict[type, results.EventKind] = {
    events.Added: "added",
    events.Declared: "declared",
    events.DrawInSight: "draw_in_sight",
    events.RoundEnded: "round_ended",
    events.Asked: "asked",
    events.Guessed: "guessed",
    events.Swapped: "swapped",
    events.TookBack: "took_back",
    events.NoWordFits: "no_word_fits",
    events.Revealed: "revealed",
    events.GameEnded: "finished",
}


def view(stored: StoredGame, game: AnyGame) -> results.View:
    return _ghost(stored, game) if isinstance(game, Ghost) else _hangman(stored, game)


def _common_fields(stored: StoredGame, game: AnyGame) -> dict[str, Any]:
    outcome, names = game.outcome, labels(game.seats)
    has_no_level = stored.is_practice or stored.puzzle  # no computer chose a friend's word
    return {
        "id": stored.id,
        "revision": stored.revision,
        "move_number": stored.move_number,
        "seats": [
            results.SeatView(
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
        "is_slow": stored.setup.slow,
        "patience": limits.SECONDS_TO_KEEP_A_SLOW_SEAT
        if stored.setup.slow
        else limits.SECONDS_TO_KEEP_A_SEAT
        + limits.SECONDS_TO_READ_A_RESULT * (isinstance(game, Ghost) and game.is_after_a_result),
        "result": outcome and sentence(outcome, game.seats),
        "is_practice": stored.is_practice,
        "next": stored.next,
        "series": stored.series or stored.id,
        "exercise": _exercise(game),
        "homework": stored.homework and _homework(stored.homework),
        "locale": locale(),
        "facts": replace(game.facts, level=None) if has_no_level else game.facts,
        "events": [_event(game.seats, *each) for each in stored.events],
    }


def _event(
    seats: Sequence[Participant], move: int, round: int | None, event: events.Event
) -> results.EventView:
    told = partial(
        results.EventView,
        move=move,
        round=round,
        kind=_KINDS[type(event)],
        text=sentence(event, seats),
    )
    match event:
        case events.Added(seat, before, fragment):
            at = added_at(before, fragment)[0]
            return told(seat=seat, letter=fragment[at], places=(at,))
        case events.Guessed():
            return told(seat=event.seat, letter=event.text, places=event.places, hit=event.hit)
        case (
            events.Declared(seat=seat)
            | events.RoundEnded(loser=seat)
            | events.GameEnded(winners=(seat,))
        ):
            return told(seat=seat)
        case events.Asked(letter) | events.TookBack(letter) | events.Swapped(letter):
            return told(letter=letter)
    return told()


def _was(stored: StoredGame, number: int) -> str | None:
    seat = stored.seats[number]
    others = [each for each in seat.former if each.holder not in (None, seat.holder) and each.until]
    return labels(stored.players_at(others[-1].until - 1))[number] if others else None


def _homework(turn: HomeworkTurn) -> results.HomeworkWord:
    return results.HomeworkWord(
        id=turn.homework,
        pupil=turn.pupil,
        title=turn.title,
        place=hangman_rules.place(turn.go, turn.place, turn.total),
        is_last=turn.place == turn.total,
    )


def _exercise(game: AnyGame) -> results.ExerciseView | None:
    if isinstance(game, ThinkOfAWord) or not (exercise := game.exercise):
        return None
    return results.ExerciseView(
        name=exercise.name,
        kind=exercise.kind,
        title=exercises.title(exercise),
        subtitle=exercises.subtitle(exercise),
        note=exercises.note(game),
        can_give_up=game.can_give_up,
    )


def _ghost(stored: StoredGame, game: Ghost) -> results.GhostView:
    seen, solver, lesson = game.view(game.turn), game.solver, game.lesson()
    fragment = seen.position.fragment
    places = solver.rules.moves.places(fragment) if ghost.Act.ADD in seen.acts else []
    return results.GhostView(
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
        slots=[results.Slot(at=at, is_reversed=is_reversed) for at, is_reversed in places],
        penalty=PENALTY[: game.state.letters_to_lose],
        letters=[*seen.letters],
        rounds=[_round(stored, number, played) for number, played in enumerate(seen.rounds, 1)],
        winner=game.match.winner,
        solution=_solution(game),
    )


def _solution(game: Ghost) -> results.PuzzleAnswer | None:
    if not (game.state.is_given_up and game.exercise and (answer := game.exercise.answer)):
        return None
    at = added_at(game.state.start, answer)[0]
    return results.PuzzleAnswer(fragment=answer, added_at=at, word=game.exercise.word)


def _ghost_keys(solver: ghost.Solver, hides_words: bool) -> str:
    """A short list's own letters would give its words away."""
    words = solver.words.words if isinstance(solver.words, ghost.Compounds) else solver.words
    keys = words.alphabet.shown_keys if isinstance(words, Lexicon) else ""
    own = (key for key in solver.letters if not (hides_words and is_letter(key)))
    return "".join(dict.fromkeys([*keys, *own]))[:_MOST_KEYS]


def _round(stored: StoredGame, number: int, played: RoundSummary) -> results.RoundView:
    end, seats = played.end, stored.players_at(played.deciding_move)
    return results.RoundView(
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


def _step(stored: StoredGame, move: int, step: events.Added | events.Declared) -> results.StepView:
    seats = stored.players_at(move)
    told: dict[str, Any] = {
        "seat": step.seat,
        "name": labels(seats)[step.seat],
        "text": sentence(step, seats),
    }
    if isinstance(step, events.Declared):
        return results.StepView(**told, act=step.act, added_at=None, proven=None)
    at, proven = added_at(step.before, step.fragment)[0], False if step.is_unproven else None
    return results.StepView(**told, act=ghost.Act.ADD, added_at=at, proven=proven)


def _hangman(stored: StoredGame, game: Hangman | ThinkOfAWord) -> results.HangmanView:
    setup = stored.setup
    assert isinstance(setup, NewHangman)
    seen, board, is_held = game.view(game.turn), game.board, isinstance(game, Hangman)
    language, shows_clue = game.words.alphabet.language, setup.clue or stored.is_clue_taken
    swaps = [
        results.SwapView(
            guess=swap.guess,
            old_word=swap.old_word,
            new_word=seen.word and swap.new_word,
            effect=effect(swap),
            old_candidates=swap.old_candidates,
            new_candidates=swap.new_candidates,
        )
        for swap in seen.swaps or ()
    ]
    return results.HangmanView(
        **_common_fields(stored, game),
        title=hangman_rules.title(game, setup.theme == "classroom"),
        source=_("a friend's word") if stored.puzzle else list_title(game.words.name),
        how_to_play=hangman_rules.how_to_play(game),
        keyboard=keyboard(language, seen.keys),
        has_hints=setup.hints and is_held and game.has_list,
        executioner=setup.executioner if is_held and not stored.puzzle else None,
        pattern=seen.pattern,
        cells=[*seen.cells],
        word_cells=Notation(seen.word, language).cells if seen.word else None,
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
        is_set_word=bool(stored.puzzle),
    )


def _guess(guess: events.Guessed) -> results.GuessView:
    proven = False if guess.answer_proven is False else guess.proven
    return results.GuessView(
        text=guess.text, seat=guess.seat, hit=guess.hit, places=guess.places, proven=proven
    )
