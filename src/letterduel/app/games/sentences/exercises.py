"""What a daily game, a puzzle or a drill says as it is played."""

from letterduel.base.text import quoted
from letterduel.hangman.rules.candidates import index_of
from letterduel.messages.names import game_title
from letterduel.messages.translation import _, locale, ngettext, together
from letterduel.play.exercises import HANGMAN, Exercise
from letterduel.play.ghost import Ghost
from letterduel.play.hangman import Hangman
from letterduel.records import bank
from letterduel.words.languages import LANGUAGES


def title(exercise: Exercise) -> str:
    if exercise.kind == "daily":
        return _("Daily Hangman") if exercise.game == HANGMAN else _("Daily Ghost")
    if exercise.kind == "drill":
        return crib_title(exercise.opening)
    return _("{game} puzzle", game=game_title(exercise.game))


def crib_title(opening: str) -> str:
    return _("Win Ghost with {letter}", letter=opening.upper())


def crib_rule(opening: str) -> str:
    return _(
        "Open with {letter}, then always add the next letter of one of these words.",
        letter=quoted(opening),
    )


def subtitle(exercise: Exercise) -> str:
    return with_language(_about(exercise), exercise.bank.language)


def with_language(text: str, code: str) -> str:
    """Of the words, unless it is the reader's own."""
    is_own = code == locale().partition("-")[0]
    return text if is_own else f"{text} · {_(LANGUAGES[code].name)}"


def _about(exercise: Exercise) -> str:
    if exercise.kind == "drill":
        return _("Drill") if exercise.word else _("The last test")
    if exercise.day:
        variant = game_title(exercise.game) if exercise.game not in ("ghost", HANGMAN) else None
        return " · ".join(filter(None, [str(exercise.day), variant]))
    return _("Grade {grade} of {most}", grade=exercise.grade, most=bank.GRADES[-1])


def note(game: Ghost | Hangman) -> str:
    """What the player should hear now."""
    exercise = game.exercise
    assert exercise
    if exercise.par is not None:
        return par(exercise.par)
    if isinstance(game, Hangman):
        return _hangman_puzzle(game, exercise)
    return _drill(game, exercise) if exercise.kind == "drill" else _ghost_puzzle(game, exercise)


def par(misses: int) -> str:
    if not misses:
        return _("Par is 0: our best guesser found this word without a miss.")
    return ngettext(
        "Par is {count}: our best guesser missed once on this word.",
        "Par is {count}: our best guesser missed {count} times on this word.",
        misses,
    )


def _ghost_puzzle(game: Ghost, exercise: Exercise) -> str:
    is_right, outcome = exercise.is_answered_rightly(game.state), game.outcome
    if outcome is None:
        if is_right is None:
            return _("Just one move wins: find it, and make the computer finish a word.")
        if is_right:
            return _("That is the one! Now play it out.")
        return _("That lets the computer win. Play on to see how.")
    if outcome.is_win:
        return _("Solved!")
    answer, word = quoted(exercise.answer or ""), quoted(exercise.word or "")
    if is_right and game.state.is_given_up:
        return _("Your first move was right: it heads for {word}.", word=word)
    if is_right:
        return _("Your first move was right, but a later one let the win slip.")
    return _("The winning move was {move}, heading for {word}.", move=answer, word=word)


def _hangman_puzzle(game: Hangman, exercise: Exercise) -> str:
    is_right, outcome = exercise.is_answered_rightly(game.state), game.outcome
    if outcome is None:
        words = sorted(index_of(game.words).candidates(game.board))
        fitting = ", ".join(map(game.words.spelling, words))
        news = {
            None: _("The computer may switch between them, so just one letter is sure to win."),
            True: _("Your first letter was the one! Now finish it."),
            False: _("Your first letter lets the computer win. Play on to see how."),
        }
        is_told = is_right is not None or not exercise.own_moves(game.state)  # not after a word
        return together(_("These words fit: {words}.", words=fitting), is_told and news[is_right])
    if outcome.is_win:
        return _("Solved!")
    if is_right and not game.state.is_given_up:
        return _("Your first letter was right, but a later guess let the win slip.")
    moves, answer = exercise.own_moves(game.state), exercise.answer or ""
    start = game.saved().boards[-1 - len(moves)]
    counts = index_of(game.words).candidates(start).letter_counts(start.guessed)
    return together(
        _("The winning letter was {letter}.", letter=quoted(answer)),
        _("It is in fewer words than {yours}, but tells them apart better.", yours=quoted(moves[0]))
        if moves and counts[answer] < counts.get(moves[0], 0)
        else _("Whatever the computer answered, you would have had lives enough."),
    )


def _drill(game: Ghost, exercise: Exercise) -> str:
    if game.outcome is None:
        if exercise.word:
            return _("Answer from memory, and make the computer finish a word.")
        return _("Now the computer plays as well as it can. Beat it from memory.")
    if exercise.keeps_to_crib(end := game.match.view.fragment):
        return _("Well remembered!") if exercise.word else _("You beat Perfect from memory!")
    move, word = exercise.left_crib_at(end)
    advice = _(
        "After {fragment}, play {move}: it heads for {word}.",
        fragment=quoted(move[:-1]),
        move=quoted(move),
        word=quoted(word),
    )
    return together(game.outcome.is_win and _("You won, but not by the crib."), advice)
