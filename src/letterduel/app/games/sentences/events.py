"""What has happened in a game."""

from collections.abc import Sequence
from typing import assert_never

from letterduel.base.text import quoted
from letterduel.ghost.rules.actions import Act, Ending
from letterduel.messages.names import subject, with_parts
from letterduel.messages.translation import N_, _, ngettext, together, translated
from letterduel.play import events
from letterduel.play.events import Finish
from letterduel.play.game import Participant
from letterduel.play.ghost import RoundSummary
from letterduel.words.bundled import list_in_a_sentence

_SAYINGS = {
    Act.CHALLENGE: N_("“Challenge!”"),
    Act.CALL: N_("“That's a word!”"),
    Act.NAME: N_("“{word}.”"),
    Act.CONCEDE: N_("“I have no word.”"),
    Act.ACCEPT: N_("“I accept that.”"),
    Act.REJECT: N_("“That's no word.”"),
    Act.DRAW: N_("“A draw.”"),
}
# Each is said of somebody, and to you.
_LOSSES = {
    Ending.WORD: (N_("{name} made {word}."), N_("You made {word}.")),
    Ending.BAD_CHALLENGE: (
        N_("{name} challenged, but {word} is a word."),
        N_("You challenged, but {word} is a word."),
    ),
    Ending.BAD_CALL: (
        N_("{name} called {word}, which is not in this list."),
        N_("You called {word}, which is not in this list."),
    ),
    Ending.BLUFF: (
        N_("{name} named {word}, which is not in this list."),
        N_("You named {word}, which is not in this list."),
    ),
}
_NO_WORD = N_("{name} had no word."), N_("You had no word.")
_RARE_CALL = (
    N_("{name} called {word}, which is too rare to end a round."),
    N_("You called {word}, which is too rare to end a round."),
)
_TAKES = (
    N_("{name} loses the round, and takes the letter {letter}."),
    N_("You lose the round, and take the letter {letter}."),
)
_OUT = N_("{name} loses the round, and is out."), N_("You lose the round, and are out.")
_FINISHES = {
    Finish.FOUND: N_("You got it!"),
    Finish.OUT_OF_LIVES: N_("Out of lives."),
    Finish.COMPUTER_FOUND: N_("The computer got it."),
    Finish.COMPUTER_LOST: N_("The computer lost."),
    Finish.NO_SUCH_WORD: N_("The list has no such word, so this game does not count."),
    Finish.FORCED_TO_FIND: N_("It made you find the word, so you lose."),
    Finish.GAVE_UP: N_("You gave up."),
    Finish.TOO_MANY_HITS: N_("Too many of your letters were in the word, so you lose."),
}


def sentence(event: events.Event, seats: Sequence[Participant]) -> str:
    match event:
        case events.Added():
            return event.fragment
        case events.Declared():
            return _(_SAYINGS[event.act], word=event.word)
        case events.DrawInSight():
            return _("From here best play never ends.")
        case events.RoundEnded():
            return _end_of_round(event, seats)
        case events.Asked():
            return _("The computer guesses {letter}.", letter=event.letter)
        case events.Guessed():
            return _("Yes.") if event.hit else _("No.")
        case events.Swapped():
            return together(_dropped(event), effect(event))
        case events.TookBack():
            return _("The answer for {letter} is taken back.", letter=quoted(event.letter))
        case events.NoWordFits():
            return together(
                _("No word in {name} fits.", name=list_in_a_sentence(event.list_name)),
                _("Either it is new to me, or your answers contradict each other.")
                if event.has_answers
                else _("Either it is new to me, or the length is wrong."),
            )
        case events.Revealed():
            return _("The word was {word}.", word=event.word)
        case events.GameEnded():
            return _outcome(event, seats)
    assert_never(event)


def _end_of_round(end: events.RoundEnded, seats: Sequence[Participant]) -> str:
    if end.loser is None:
        return _("The round is drawn.")
    forms = _RARE_CALL if end.is_rare else _LOSSES[end.ending] if end.word else _NO_WORD
    loss = forms[seats[end.loser].is_you]
    word = with_parts(quoted(end.word or ""), end.parts)
    remedy = end.example and _("{word} would have done.", word=quoted(end.example))
    why = end.why_no_word and translated(end.why_no_word)
    return together(_(loss, name=subject(seats, end.loser), word=word), why, remedy)


def penalty(played: RoundSummary, seats: Sequence[Participant]) -> str | None:
    if played.end is None or (loser := played.end.loser) is None:
        return None
    forms = _OUT if played.puts_out else _TAKES
    return _(forms[seats[loser].is_you], name=subject(seats, loser), letter=played.letter)


def _dropped(swap: events.Swapped) -> str:
    guess = quoted(swap.guess)
    if swap.old_word is None:
        return _("On {guess} it changed its word.", guess=guess)
    return _("On {guess} it dropped {word}.", guess=guess, word=quoted(swap.old_word))


def effect(swap: events.Swapped) -> str:
    """What a change of word did. It names neither word."""
    if swap.old_hit:
        deed = _("This moved the letter.") if swap.new_hit else _("This turned a hit into a miss.")
    elif swap.new_hit:
        deed = _("This gave you a letter.") if len(swap.guess) == 1 else _("This made you right.")
    else:
        deed = _("This kept a miss.")
    left = ngettext(
        "It left {count} word instead of {before}.",
        "It left {count} words instead of {before}.",
        swap.new_candidates,
        before=swap.old_candidates,
    )
    return together(deed, left)


def _outcome(outcome: events.GameEnded, seats: Sequence[Participant]) -> str:
    if outcome.finish is Finish.MISSED_ON_PURPOSE:
        return ngettext(
            "Out of lives in {count} guess: you win!",
            "Out of lives in {count} guesses: you win!",
            outcome.moves,
        )
    if outcome.finish is not Finish.LAST_ONE_LEFT:
        return _(_FINISHES[outcome.finish])
    if seats[winner := outcome.winners[0]].is_you:
        return _("You win!")
    name = subject(seats, winner)
    return _("{name} wins!", name=name) if outcome.is_win else _("{name} wins.", name=name)
