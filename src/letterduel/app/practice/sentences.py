"""A player's record, in words."""

from datetime import date

from letterduel.app.games.sentences import exercises
from letterduel.app.practice.progress import WINS_TO_MOVE_UP, Drill, Ladder, Progress, Promotion
from letterduel.app.practice.results import Aftermath
from letterduel.messages.names import game_title, player_title
from letterduel.messages.translation import _, ngettext, together
from letterduel.play.exercises import Exercise
from letterduel.records.bank import BANKS, GRADES, for_crib
from letterduel.records.history import Entry


def entry_title(entry: Entry, exercise: Exercise | None) -> str:
    if exercise:
        return f"{exercises.title(exercise)} · {exercises.subtitle(exercise)}"
    return " · ".join(filter(None, [game_title(entry.game), player_title(entry.level or "")]))


def result(entry: Entry, exercise: Exercise | None) -> str:
    """A word or two, for a list."""
    if not entry.is_over:
        return _("Not finished")
    if entry.is_won is None:
        return _("Finished")
    if exercise and exercise.par is not None and entry.is_won:
        return ngettext(
            "Won with {count} miss, par {par}",
            "Won with {count} misses, par {par}",
            entry.hits.count(False),
            par=exercise.par,
        )
    if exercise and exercise.answer:
        return _("Solved") if entry.is_won else _("Not solved")
    return _("Won") if entry.is_won else _("Lost")


def streak(days: int) -> str:
    if not days:
        return _("Finish one of today's games to start a streak.")
    return ngettext("Your streak: {count} day.", "Your streak: {count} days in a row.", days)


def ladder(place: Ladder) -> str:
    grade = _("You are at grade {grade} of {most}.", grade=place.grade, most=GRADES[-1])
    solved = ngettext("You have solved {count}.", "You have solved {count}.", place.solved)
    return together(grade, place.solved > 0 and solved)


def drill(crib: Drill) -> str:
    held = ngettext(
        "You hold {held} of its {count} word.",
        "You hold {held} of its {count} words.",
        len(crib.held),
        held=sum(crib.held.values()),
    )
    return together(held, crib.is_mastered and _("You have beaten Perfect with it."))


def promotion(step: Promotion) -> str:
    return ngettext(
        "You have won {count} game of {game} at {level}. Try {next_level}!",
        "You have won {count} games of {game} in a row at {level}. Try {next_level}!",
        WINS_TO_MOVE_UP,
        game=game_title(step.game),
        level=player_title(step.level),
        next_level=player_title(step.next_level),
    )


def share(exercise: Exercise | None, entry: Entry, days: int) -> str:
    """It shows no letter."""
    marks = (
        "".join("🟦" if hit else "🟥" for hit in entry.hits) or "👻" + "❌✅"[bool(entry.is_won)]
    )
    lines = [f"letterduel · {entry_title(entry, exercise)}", f"{marks} {result(entry, exercise)}"]
    in_a_row = ngettext("{count} day in a row", "{count} days in a row", days)
    return "\n".join([*lines, *[in_a_row] * (days > 1)])


def aftermath(progress: Progress, entry: Entry, today: date) -> Aftermath:
    if not (exercise := progress.exercise_of(entry)):
        step = progress.promotion()
        news = promotion(step) if step and progress.games[0] == entry else ""
        return Aftermath(news=news, share=None if entry.is_won is None else share(None, entry, 0))
    bank = BANKS[exercise.bank.language]
    if exercise.kind == "drill":
        crib = progress.drill(for_crib(bank.language, exercise.opening), exercise.opening)
        if crib.is_mastered:
            return Aftermath(news=_("You hold the whole crib. Try it on a friend!"))
        label = _("Take the last test") if all(crib.held.values()) else _("Next")
        return Aftermath(news=drill(crib), next=crib.next, next_label=label)
    first = progress.first_tries[exercise.name]
    repeat = first != entry and _("Only your first try counts.")
    if exercise.kind == "puzzle":
        place = progress.ladder(exercise.game)
        change = place.changes.get(exercise.name, 0)
        moved = {1: _("You move up!"), -1: _("The next ones will be easier.")}.get(change)
        news = together(repeat or moved, ladder(place))
        upcoming = progress.next_puzzle(bank, exercise.game, place.grade)
        told = share(exercise, first, 0) if first.is_over else None
        return Aftermath(news=news, share=told, next=upcoming, next_label=_("Next puzzle"))
    days, is_late = progress.streak(today), first.day > (exercise.day or today)
    news = (
        _("A game of an earlier day does not count for your streak.") if is_late else streak(days)
    )
    other = next(iter(progress.dailies_left(today, bank.language)), None)
    is_last = not other and exercise.day == today
    return Aftermath(
        news=together(repeat, news, is_last and _("There are new games tomorrow.")),
        share=share(exercise, first, 0 if is_late else days) if first.is_over else None,
        next=other.name if other else None,
        next_label=exercises.title(other) if other else None,
    )
