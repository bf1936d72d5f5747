"""A crib, laid out for reading."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from letterduel.app.results import Result
from letterduel.base.text import quoted
from letterduel.ghost import Solver
from letterduel.ghost.coaching.cribs import Crib
from letterduel.messages.rules import in_brief
from letterduel.messages.translation import N_, _, ngettext, together

# From the start, and from a fragment.
_WINS = {
    "first": (
        N_("How the first player wins."),
        N_("How to win when {letters} has been played and it is your turn."),
    ),
    "second": (
        N_("How the second player wins."),
        N_("How to win when you have played {letters} yourself."),
    ),
}
_CANNOT_WIN = {
    "first": (
        N_("Against perfect play, the first player cannot force a win."),
        N_("The player who has to answer {letters} cannot force a win."),
    ),
    "second": (
        N_("Against perfect play, the second player cannot force a win."),
        N_("The player who has played {letters} cannot force a win."),
    ),
}


class CribGroup(Result):
    start: str
    words: list[str]


class CribRow(Result):
    depth: int
    faced: str
    reply: str
    note: str


class CribSheet(Result):
    """Words to spell in classic Ghost, and else a tree of replies."""

    seat: str
    wins: bool
    words: Sequence[str]
    partial_words: Sequence[str]
    """If the seat cannot force a win, these win against all but the `unanswered` fragments."""
    replies: Mapping[str, str]
    unanswered: Sequence[str]
    proven: bool
    stopped: None = None
    title: str
    instructions: str
    footnote: str
    groups: list[CribGroup]
    rows: list[CribRow]
    language: str | None


def sheet(solver: Solver, crib: Crib, commoner: bool = False) -> CribSheet:
    return CribSheet(
        seat=crib.seat,
        wins=crib.wins,
        words=crib.words if crib.wins else (),
        partial_words=() if crib.wins else crib.words,
        replies=dict(crib.replies),
        unanswered=crib.unanswered,
        proven=crib.proven,
        title=_title(solver, crib),
        instructions=_instructions(solver, crib),
        footnote=_footnote(solver, crib, commoner),
        groups=_groups(solver, crib) if _is_word_list(solver) else [],
        rows=[] if _is_word_list(solver) else [*_rows(solver, crib)],
        language=solver.language.base,
    )


def _is_word_list(solver: Solver) -> bool:
    return solver.rules.variant == "ghost"


def _title(solver: Solver, crib: Crib) -> str:
    titles = _WINS if crib.wins else _CANNOT_WIN
    title = _(titles[crib.seat][bool(crib.start)], letters=quoted(crib.start))
    if not crib.wins:
        return title
    if _is_word_list(solver):
        size = ngettext("It takes {count} word.", "It takes {count} words.", len(crib.words))
    else:
        replies = len(crib.replies)
        size = ngettext("It takes {count} reply.", "It takes {count} replies.", replies)
    return together(title, size)


def _instructions(solver: Solver, crib: Crib) -> str:
    if not (crib.wins or crib.words):
        if solver.is_finite:
            return _("The other player has a way to win.")
        return _("The other player has a way to win, unless the game is a draw.")
    if _is_word_list(solver):
        how = _("Always add the next letter of a word below; your opponent will finish one.")
    else:
        how = together(
            _("Find the letters that you face, and play what follows their arrow."),
            _("Any move that is not listed finishes a word."),
        )
    if not crib.wins:
        moves = ", ".join(map(quoted, crib.unanswered))
        return together(_("This wins unless they open with one of {moves}.", moves=moves), how)
    opening = _is_word_list(solver) and crib.seat == "first" and crib.replies.get(crib.start)
    return together(_("Open with {move}.", move=quoted(opening)) if opening else None, how)


def _footnote(solver: Solver, crib: Crib, commoner: bool) -> str:
    setting = in_brief(solver)
    if not crib.words:
        return setting
    if not crib.proven:
        merit = _("There may be a better one.")
    elif commoner or solver.rules.familiar:
        merit = _("It keeps to common words wherever they win.")
    else:
        merit = _("It is the smallest.")
    return together(merit, _("It was checked against every reply."), setting)


def _groups(solver: Solver, crib: Crib) -> list[CribGroup]:
    """The words, by the fragment after the opponent's first move."""
    length = len(crib.start) + (2 if crib.seat == "first" else 1)
    pairs = groupby(crib.words, lambda word: solver.fold(word)[:length])
    return [
        CribGroup(start=solver.shown_fragment(key), words=[*map(solver.shown, words)])
        for key, words in pairs
    ]


def _rows(solver: Solver, crib: Crib) -> Iterator[CribRow]:
    replies, shown = crib.replies, set()

    def below(fragment: str, depth: int) -> Iterator[CribRow]:
        reply = replies[fragment]
        answers = solver.moves(reply)
        faced = [answer for answer in answers if answer in replies]
        row = partial(
            CribRow,
            depth=depth,
            faced=solver.shown_fragment(fragment),
            reply=solver.shown_fragment(reply),
        )
        if faced and reply in shown:
            yield row(note=_("as above"))
            return
        shown.add(reply)
        endings = dict.fromkeys(filter(None, map(solver.word, filter(solver.is_decent, answers))))
        yield row(note="" if faced else ", ".join([*endings][:3]))
        for answer in faced:
            yield from below(answer, depth + 1)

    start = crib.start
    for fragment in [start] if crib.seat == "first" else solver.moves(start):
        if fragment in replies:
            yield from below(fragment, 0)
