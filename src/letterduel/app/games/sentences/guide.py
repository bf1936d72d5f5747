"""The guided round of Ghost."""

from letterduel.app.games.sentences import hints
from letterduel.base.text import quoted
from letterduel.ghost import Act, Solver
from letterduel.ghost.coaching.guiding import Guidance
from letterduel.ghost.rules.match import PENALTY
from letterduel.ghost.rules.variants import added_at
from letterduel.messages.translation import _, in_sentences, ngettext, together


def sentences(solver: Solver, lesson: Guidance) -> str:
    if (hint := lesson.hint) is None:
        return together(
            _("That is the whole game: finish a word, or lose a challenge, and you take a letter."),
            ngettext(
                "Whoever takes {count} letter, {letters}, loses the game.",
                "Whoever takes {count} letters, {letters}, loses the game.",
                lesson.letters_to_lose,
                letters="-".join(PENALTY[: lesson.letters_to_lose]),
            ),
            _("If you ever doubt that the letters lead to a word, challenge them."),
            _("From now on you choose alone, but you can always ask for a hint."),
        )
    view, action = hint.view, hint.action
    if action.act is Act.CHALLENGE:
        return together(
            in_sentences(solver.why_illegal(view.fragment)),
            _("That looks like a bluff, so challenge it: they must name a word, or lose."),
        )
    if action.act is Act.NAME:
        return together(
            _("You are doubted, so show that you had a word in mind."),
            _("{word} would do.", word=quoted(solver.shown(action.text))),
        )
    if action.act is not Act.ADD or not hint.word:
        return hints.in_ghost(solver, hint)
    letter, word = quoted(action.text[added_at(view.fragment, action.text)[0]]), quoted(hint.word)
    if solver.is_word(action.text):
        return together(
            _("You are stuck: every honest letter finishes a word, such as {word}.", word=word),
            view.house.bluffs and _("You can finish it and lose, or bluff with any other letter."),
        )
    return together(
        lesson.is_first_turn
        and _("You spell a real word together, one letter each. Whoever finishes it loses."),
        lesson.too_short
        and _("{word} is a word, but is too short to count.", word=quoted(lesson.too_short)),
        lesson.trap and _("Careful: do not finish {word}.", word=quoted(lesson.trap)),
        _("Try {letter}, on the way to {word}.", letter=letter, word=word),
    )
