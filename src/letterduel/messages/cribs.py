"""A crib laid out for reading, and as a page to print."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import NamedTuple

from letterduel.base.text import quoted
from letterduel.ghost.coaching.cribs import Crib
from letterduel.ghost.solvers.interface import Solver
from letterduel.messages.rules import in_brief
from letterduel.messages.translation import N_, _, ngettext, together

_STYLE = """
body { font: 11pt/1.45 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.5em; margin-bottom: 0 }
ul { list-style: none; margin: 1.5em 0; padding: 1em 0; border-block: 1px solid }
.tree { columns: 15em; font-size: 9.5pt }
li { break-inside: avoid; overflow-wrap: anywhere }
.words li { padding: .2em 0 .2em 3em; text-indent: -3em; word-spacing: .5em; font-size: 1.15em }
.words b { display: inline-block; width: 3em; text-indent: 0 }
i, footer { color: #555 }
footer { font-size: .85em }
@page { margin: 15mm }
"""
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


class Row(NamedTuple):
    depth: int
    faced: str
    reply: str
    note: str


@dataclass(frozen=True)
class Sheet:
    solver: Solver
    crib: Crib
    commoner: bool = False

    @property
    def is_word_list(self) -> bool:
        return self.solver.rules.variant == "ghost"

    @property
    def title(self) -> str:
        crib = self.crib
        titles = _WINS if crib.wins else _CANNOT_WIN
        title = _(titles[crib.seat][bool(crib.start)], letters=quoted(crib.start))
        if not crib.wins:
            return title
        if self.is_word_list:
            size = ngettext("It takes {count} word.", "It takes {count} words.", len(crib.words))
        else:
            replies = len(crib.replies)
            size = ngettext("It takes {count} reply.", "It takes {count} replies.", replies)
        return together(title, size)

    @property
    def instructions(self) -> str:
        crib = self.crib
        if not (crib.wins or crib.words):
            if self.solver.is_finite:
                return _("The other player has a way to win.")
            return _("The other player has a way to win, unless the game is a draw.")
        if self.is_word_list:
            how = _("Always add the next letter of a word below; your opponent will finish one.")
        else:
            how = together(
                _("Find the letters that you face, and play what follows their arrow."),
                _("Any move that is not listed finishes a word."),
            )
        if not crib.wins:
            moves = ", ".join(map(quoted, crib.unanswered))
            return together(_("This wins unless they open with one of {moves}.", moves=moves), how)
        opening = self.is_word_list and crib.seat == "first" and crib.replies.get(crib.start)
        return together(_("Open with {move}.", move=quoted(opening)) if opening else None, how)

    @property
    def footnote(self) -> str:
        setting = in_brief(self.solver)
        if not self.crib.words:
            return setting
        if not self.crib.proven:
            merit = _("There may be a better one.")
        elif self.commoner or self.solver.rules.familiar:
            merit = _("It keeps to common words wherever they win.")
        else:
            merit = _("It is the smallest.")
        return together(merit, _("It was checked against every reply."), setting)

    def groups(self) -> list[tuple[str, list[str]]]:
        """The words, by the fragment after the opponent's first move."""
        length = len(self.crib.start) + (2 if self.crib.seat == "first" else 1)
        pairs = groupby(self.crib.words, lambda word: self.solver.fold(word)[:length])
        solver = self.solver
        return [(solver.shown_fragment(key), [*map(solver.shown, words)]) for key, words in pairs]

    def rows(self) -> Iterator[Row]:
        solver, replies, shown = self.solver, self.crib.replies, set()

        def below(fragment: str, depth: int) -> Iterator[Row]:
            reply = replies[fragment]
            answers = solver.moves(reply)
            faced = [answer for answer in answers if answer in replies]
            pair = solver.shown_fragment(fragment), solver.shown_fragment(reply)
            if faced and reply in shown:
                yield Row(depth, *pair, _("as above"))
                return
            shown.add(reply)
            endings = dict.fromkeys(
                filter(None, map(solver.word, filter(solver.is_decent, answers)))
            )
            yield Row(depth, *pair, "" if faced else ", ".join([*endings][:3]))
            for answer in faced:
                yield from below(answer, depth + 1)

        start = self.crib.start
        for fragment in [start] if self.crib.seat == "first" else solver.moves(start):
            if fragment in replies:
                yield from below(fragment, 0)

    def as_html(self) -> str:
        if self.is_word_list:
            items = [
                f"<li><b>{escape(key)}</b>{escape(' '.join(words))}</li>"
                for key, words in self.groups()
            ]
        else:
            items = [*map(_item, self.rows())]
        return "\n".join(
            [
                '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
                '<meta name="viewport" content="width=device-width">',
                f"<title>Ghost crib</title>\n<style>{_STYLE}</style>",
                f"<h1>{escape(self.title)}</h1>\n<p>{escape(self.instructions)}</p>",
                f'<ul class="{"words" if self.is_word_list else "tree"}">',
                *items,
                f"</ul>\n<footer>{escape(self.footnote)}</footer>\n</html>\n",
            ]
        )


def _item(row: Row) -> str:
    faced = f"{escape(row.faced)} → " * bool(row.faced)
    reply = f"<b>{escape(row.reply)}</b> <i>{escape(row.note)}</i>"
    return f'<li style="padding-left: {row.depth}em">{faced}{reply}</li>'
