"""How each kind of Hangman is played."""

from letterduel.hangman import Board
from letterduel.messages.translation import _, ngettext, together
from letterduel.play.hangman import Hangman
from letterduel.play.think_of_a_word import ThinkOfAWord


def title(game: Hangman | ThinkOfAWord, is_for_a_class: bool) -> str:
    if isinstance(game, ThinkOfAWord):
        return _("Think of a word")
    if game.executioner.is_suicide:
        return _("Try to miss") if is_for_a_class else _("Suicide Hangman")
    if is_for_a_class:
        return _("Guess the word")
    named = {"cheating": _("Cheating Hangman"), "helpful": _("Helpful Hangman")}
    return named.get(game.state.executioner, _("Hangman"))


def how_to_play(game: Hangman | ThinkOfAWord) -> list[str]:
    """All that decides this game, a paragraph for each subject."""
    lives = game.board.lives
    if isinstance(game, ThinkOfAWord):
        return _think_of_a_word(lives)
    if game.executioner.is_suicide:
        return _suicide(lives, game.board.hit_limit)
    return [
        together(
            _("Guess the hidden word, one letter at a time."),
            _("A right letter is shown in every place that it has."),
            _("You may also guess the whole word."),
        ),
        together(
            _("A wrong letter or word costs a life."),
            ngettext(
                "You lose when you have missed {count} time.",
                "You lose when you have missed {count} times.",
                lives,
            ),
            not game.executioner.commits
            and _("The computer may change its word, but only to one that fits all its answers."),
        ),
    ]


def _think_of_a_word(lives: int) -> list[str]:
    return [
        together(
            _("Keep a word in your head, and the computer guesses it."),
            _("For each letter, show every place that has it, or say that there is none."),
            _("Keep to one real word, and answer truly."),
        ),
        together(
            _("Each letter that is not in your word costs the computer a life."),
            ngettext(
                "You win if the computer misses {count} time before it finds your word.",
                "You win if the computer misses {count} times before it finds your word.",
                lives,
            ),
            _("If it fills in every letter first, it wins."),
        ),
    ]


def _suicide(lives: int, hit_limit: int | None) -> list[str]:
    return [
        together(
            _("This game is upside down: pick letters that are not in the hidden word."),
            ngettext(
                "You win by missing {count} time.", "You win by missing {count} times.", lives
            ),
            hit_limit is not None
            and ngettext(
                "You lose as soon as {count} of your letters is in the word.",
                "You lose as soon as {count} of your letters are in the word.",
                hit_limit,
            ),
            _("Filling in the whole word loses the game."),
        ),
        together(
            _("The computer may change its word to one that has your letter."),
            _("The new word must be real, and fit all its answers so far."),
            _("You may guess only single letters, and each of them once."),
        ),
    ]


def what_is_left(board: Board) -> str:
    """In Suicide Hangman."""
    return together(
        ngettext(
            "Miss {count} more time to win.", "Miss {count} more times to win.", board.lives_left
        ),
        board.hits_left is not None
        and ngettext(
            "You lose with {count} more letter that is in the word.",
            "You lose with {count} more letters that are in the word.",
            board.hits_left,
        ),
    )


def place(go: int, number: int, total: int) -> str:
    """Of a word in homework."""
    if go == 1:
        return _("{number} of {total}", number=number, total=total)
    return _("Another go: {number} of {total}", number=number, total=total)
