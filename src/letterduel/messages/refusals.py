"""Why a move does not count."""

from enum import Enum

from letterduel.base.text import quoted
from letterduel.errors import Refusal
from letterduel.ghost.rules.refusals import Reason as Ghost
from letterduel.ghost.rules.variants import Relation
from letterduel.hangman.rules.refusals import Reason as Hangman
from letterduel.messages import rules
from letterduel.messages.names import list_in_a_sentence
from letterduel.messages.translation import N_, _, together
from letterduel.play.refusals import Reason as Table

_SENTENCES: dict[Enum, str] = {
    Ghost.GAME_OVER: N_("The game is over."),
    Ghost.NO_MOVE: N_("No move was given."),
    Ghost.UNREADABLE: N_("{move} is not one move away."),
    Ghost.NOT_ONE_MOVE: N_("{move} is not one move away."),
    Ghost.NOT_A_LETTER: N_("{move} is not a letter in this game."),
    Ghost.NO_PLACE_FITS: N_("No word in {name} allows {move}, wherever it goes."),
    Ghost.ONLY_RARE_WORDS_FIT: N_("No familiar word fits {move}, only rare ones."),
    Ghost.DOES_NOT_FIT: N_("{move} does not fit."),
    Ghost.NO_LONGER: N_("{move} is too short."),
    Ghost.TOO_SHORT: N_("{move} is too short."),
    Ghost.TIME_TO_ADD: N_("Now is the time to add or challenge."),
    Ghost.TIME_TO_NAME: N_("Now is the time to name a word, or to say that you have none."),
    Ghost.TIME_TO_JUDGE: N_("Now is the time to accept or reject."),
    Ghost.NO_BLUFFS: N_("Nobody may bluff in this game."),
    Ghost.NO_CALLS: N_("Words are called automatically."),
    Ghost.NOTHING_PLAYED: N_("Nobody has played a letter yet."),
    Ghost.NOT_DRAWN: N_("This position is not drawn: one of you can be made to lose."),
    Hangman.GAME_OVER: N_("The game is over."),
    Hangman.NOT_A_GUESS: N_("Type a letter, or the whole word."),
    Hangman.TRIED: N_("{move} has been tried already."),
    Hangman.ALL_TRIED: N_("Every letter of {name} has been tried."),
    Hangman.LETTERS_ONLY: N_("In this game you may only guess letters."),
    Hangman.NOT_IN_THE_LANGUAGE: N_("{move} is not a letter in {name}."),
    Hangman.NOT_A_KEY: N_("{move} is not among the keys."),
    Hangman.NO_SUCH_PLACE: N_("There is no place {number}; the last is {last}."),
    Hangman.PLACE_TAKEN: N_("Place {number} already holds {letter}."),
    Hangman.DOES_NOT_FIT: N_("{move} does not fit."),
    Hangman.OTHER_SHAPE: N_("Its length, spaces or punctuation differ."),
    Hangman.HAS_A_MISS: N_("It has {letter} in place {number}, but that letter was a miss."),
    Hangman.HAS_AN_UNSHOWN_LETTER: N_(
        "It has {letter} in place {number}, but that letter was not shown there."
    ),
    Hangman.LACKS_A_LETTER: N_("The board has {letter} in place {number}."),
    Hangman.WRONG_BEFORE: N_("It was guessed, and was wrong."),
    Hangman.TOO_MANY_LIVES: N_(
        "You must lose every life to win, and too few letters can miss. "
        "Choose fewer lives: {number} at most."
    ),
    Hangman.NO_ROOM_TO_MISS: N_("These words leave no letter that can miss. Choose other words."),
    Table.GAME_OVER: N_("The game is over."),
    Table.NOT_YOUR_TURN: N_("It is not your turn."),
    Table.NOT_NOW: N_("Now is not the time for that move."),
    Table.SUICIDE_IS_FOR_PEOPLE: N_(
        "The computers try to find the word, so Suicide Hangman is for people."
    ),
    Table.ONE_COMPUTER_GUESSES: N_("A word in your head takes one player, which is a computer."),
    Table.NOT_A_SHAPE: N_("Give a length from 1 to {number}, or blanks alone, as in ___ __."),
    Table.CONTRADICTS_ANSWERS: N_("{move} contradicts your answers."),
    Table.NO_LIST: N_("That needs a word list, and there is none in this language."),
    Table.YOU_KNOW_THE_WORD: N_("You know the word, so there is no hint and no review."),
    Table.NOT_OVER: N_("A game can be reviewed once it is over."),
    Table.ROUND_NOT_OVER: N_("A round can be reviewed once it is over."),
    Table.NO_SUCH_MOVE: N_("The game has no move {number}."),
    Table.NO_HINTS: N_("This game is played without hints."),
    Table.NO_SUCH_EXERCISE: N_("There is no puzzle, drill or daily game called {move}."),
}
_NO_WORD_FITS = {
    Relation.PREFIX: N_("No word in {name} starts with {move}."),
    Relation.SUBSTRING: N_("No word in {name} contains {move}."),
    Relation.SUBSEQUENCE: N_("No word in {name} has, in this order, the letters {move}."),
    Relation.SUBMULTISET: N_("No word in {name} has all the letters {move}."),
    Relation.OWN: N_("No word in {name} allows {move}."),
}


def sentence(refusal: Refusal) -> str:
    is_language = refusal.reason is Hangman.NOT_IN_THE_LANGUAGE
    name = _(refusal.name) if is_language else list_in_a_sentence(refusal.name)
    move = quoted(refusal.text)
    match refusal.reason:
        case Ghost.NO_WORD_FITS:
            return _(_NO_WORD_FITS[Relation(refusal.rule)], move=move, name=name)
        case Ghost.DOES_NOT_FIT | Ghost.NO_LONGER:
            more: str | None = rules.name_a_word(refusal.rule, refusal.letter)
        case Ghost.TOO_SHORT:
            more = rules.shortest_word(refusal.number)
        case Ghost.NOT_ONE_MOVE:
            more = rules.how_to_move(refusal.rule)
        case Ghost.NO_MOVE | Ghost.UNREADABLE:
            more = rules.how_to_type(refusal.rule)
        case _:
            more = sentence(refusal.cause) if refusal.cause else None
    told = _(
        _SENTENCES[refusal.reason],
        move=move,
        letter=quoted(refusal.letter),
        name=name,
        number=refusal.number,
        last=len(refusal.text),
    )
    return together(told, more)


def as_error_message(refusal: Refusal) -> str:
    """In the style of every other error: no capital, and no full stop."""
    told = sentence(refusal)
    return told[:1].lower() + told[1:].removesuffix(".")
