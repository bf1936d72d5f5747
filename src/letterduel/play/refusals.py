"""Why the table refuses a request that no referee sees, where several games say the same."""

from letterduel.base.message import Refusal

NOT_YOUR_TURN = Refusal("It is not your turn.")
NOT_NOW = Refusal("Now is not the time for that move.")
NO_LIST = Refusal("That needs a word list, and there is none in this language.")


def no_such_move(move: int) -> Refusal:
    return Refusal("The game has no move {number}.", number=move + 1)
