"""How Ghost is played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from letterduel.base.text import quoted
from letterduel.ghost.rules.actions import HouseRules, Phase, View
from letterduel.ghost.rules.compounds import Compounds
from letterduel.ghost.rules.instructions import how_to_move, name_a_word, shortest_word
from letterduel.ghost.rules.match import PENALTY, Match
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.variants import Relation
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.lists.familiar import FamiliarSolver
from letterduel.messages.names import list_title, subject
from letterduel.messages.translation import N_, _, ngettext, together, translated
from letterduel.words import Lexicon, bundled

if TYPE_CHECKING:
    from letterduel.play.game import Participant
    from letterduel.records.states import DrawOffer

LEVELS = {
    "beginner": N_("knows a few words, and does not look ahead"),
    "easy": N_("knows everyday words, and counts their letters"),
    "medium": N_("knows more, and plans the ending"),
    "hard": N_("is well read, and plans from the first letter"),
    "perfect": N_("knows every word, and makes no mistake"),
}
_MUST_STAY = {
    Relation.PREFIX: N_("The letters must always be the start of a real word."),
    Relation.SUBSTRING: N_("The letters must always stand together inside a real word."),
    Relation.SUBSEQUENCE: N_("A real word must always have these letters, in this order."),
    Relation.SUBMULTISET: N_("A real word must always have all of these letters."),
    Relation.OWN: N_("A real word must always allow these letters."),
}


def prompt(rules: Rules, view: View) -> str:
    """What the player to act in Ghost has to do."""
    if view.phase is Phase.ADDING:
        is_first = not view.fragment
        return _("Play the first letter.") if is_first else translated(how_to_move(rules.variant))
    if view.phase is Phase.NAMING:
        return translated(name_a_word(rules.relation, view.fragment))
    if view.phase is Phase.JUDGING:
        return _("{word} is not in the list. Is it a word?", word=quoted(view.claimed))
    return ""


def draw_prompt(seats: Sequence[Participant], offer: DrawOffer) -> str | None:
    if offer.agreed:
        return _("{name} offers a draw. Do you agree?", name=subject(seats, offer.agreed[0]))
    if offer.declined_by is not None:
        return _("{name} wants no draw, so add a letter.", name=subject(seats, offer.declined_by))
    return None


def words_title(solver: Solver) -> str:
    words = solver.words
    if isinstance(words, Compounds):
        return _("{name}, joined", name=list_title(words.words.name))
    if isinstance(solver, FamiliarSolver):
        return _("{name}, familiar words", name=list_title(solver.name))
    return list_title(solver.name)


def how_to_play(match: Match[Solver]) -> list[str]:
    """All that decides a game under these rules, a paragraph for each subject."""
    solver, rules = match.solver, match.solver.rules
    paragraphs = [
        together(
            _a_round(rules),
            match.start and _("Each round starts from {letters}.", letters=quoted(match.start)),
        ),
        _which_words(solver),
        _disputes(match.house),
        _stakes(match.letters_to_lose),
        solver.is_endless
        and _("Play may never end. Where nobody can be made to lose, you may agree a draw."),
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def in_brief(solver: Solver) -> str:
    """What a verdict or a crib holds for."""
    rules = solver.rules
    return together(
        _a_round(rules),
        rules.min_length > 1 and shortest_word(rules.min_length),
        _("Words: {title}.", title=words_title(solver)),
    )


def _a_round(rules: Rules) -> str:
    return together(
        _("Take turns."),
        how_to_move(rules.variant),
        _(_MUST_STAY[rules.relation]),
        _("Whoever finishes a word loses the round.")
        if rules.moves.ordered
        else _("Whoever makes the letters of a whole word, in any order, loses the round."),
    )


def _which_words(solver: Solver) -> str:
    words, rules = solver.words, solver.rules
    short = shortest_word(rules.min_length) if rules.min_length > 1 else None
    if isinstance(words, Compounds):
        return together(short, _compounds(words))
    if not isinstance(words, Lexicon):
        return together(_("The only words are those of {name}.", name=solver.name), short)
    if words.name not in bundled.LISTS or words.name in bundled.NOUN_LISTS:
        which = _("Only the words in the list {name} count.", name=quoted(list_title(words.name)))
    else:
        which = _("Plurals and other endings count, but names and abbreviations do not.")
    if isinstance(solver, FamiliarSolver):
        rare = _("Only familiar words end a round; a rare word still answers a challenge.")
    elif words.name.endswith(("-everyday", "-common", "-standard")):
        rare = _("Rare words do not count.")
    else:
        rare = _("Every word of the list ends a round, however rare it is.")
    return together(short, which, rare)


def _compounds(compounds: Compounds) -> str:
    least, most, parts = compounds.least, compounds.most, compounds.words
    if most is None:
        joined = _("A word is {least} or more parts joined, with nothing between.", least=least)
    elif most > least:
        joined = _(
            "A word is {least} to {most} parts joined, with nothing between.",
            least=least,
            most=most,
        )
    else:
        joined = ngettext(
            "A word is {count} part.",
            "A word is {count} parts joined, with nothing between.",
            least,
        )
    if parts.name == bundled.GERMAN_NOUNS:  # somebody's own list is not ours to show
        which = _("Only these nouns are parts: {nouns}.", nouns=", ".join(parts.entries))
    elif parts.name == bundled.MORE_GERMAN_NOUNS:
        which = _(
            "The parts are the {count} commonest German nouns, in the singular.", count=len(parts)
        )
    else:
        which = _("Only the words of {name} are parts.", name=list_title(parts.name))
    return together(joined, _("Any of them may be joined, even if nobody says it."), which)


def _disputes(house: HouseRules) -> str:
    if house.bluffs:
        letters = together(
            _("You may bluff, with a letter that leads to no word."),
            _("If you doubt the last player, challenge them instead of adding a letter."),
            _("They must then name a longer word that fits."),
            _("If they can, you lose the round; if they cannot, they do."),
        )
    else:
        letters = _("A letter that leads to no word is refused, and you choose another.")
    return together(
        letters,
        not house.auto_call and _("A finished word counts only if the next player calls it."),
        house.has_calls and _("Whoever calls something that is no word loses the round."),
        house.accept_words
        and _("A word that the list lacks counts if the other player accepts it."),
    )


def _stakes(letters_to_lose: int) -> str:
    if letters_to_lose == 1:
        return _("Whoever loses a round is out, and the last player left wins.")
    word = "-".join(PENALTY[:letters_to_lose])
    return together(
        _("The loser of a round takes the next letter of {word}, and starts again.", word=word),
        ngettext(
            "Whoever has {count} letter is out, and the last player left wins.",
            "Whoever has all {count} letters is out, and the last player left wins.",
            letters_to_lose,
        ),
    )
