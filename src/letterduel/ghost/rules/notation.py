"""Reading a move as a person types it."""

from letterduel.base.message import Refusal
from letterduel.base.text import quoted
from letterduel.errors import IllegalMove, UnreadableMove
from letterduel.ghost.rules.instructions import how_to_type
from letterduel.ghost.rules.word_set import WordSet
from letterduel.words.bundled import list_in_a_sentence


def read_move(solver: WordSet, fragment: str, typed: str, bluffs: bool = False) -> list[str]:
    """The fragments that the text may mean; several if a lone letter has several legal places.

    With `bluffs` every place is offered, since leaving any out would give the list away.
    Raises UnreadableMove, or IllegalMove for a letter that has no legal place.
    """
    variant = solver.rules.moves
    text = solver.fold(typed)
    if len(text) == 1:
        placed = variant.additions(fragment, text)
        legal = placed if bluffs else [move for move in placed if solver.is_legal(move)]
        if legal or len(placed) == 1:
            return legal or placed
        values = {"name": list_in_a_sentence(solver.name), "move": quoted(text)}
        raise IllegalMove(Refusal("No word in {name} allows {move}, wherever it goes.", **values))
    if len(text) == len(fragment) + 1 and variant.follows(fragment, variant.normal(text)):
        return [variant.normal(text)]
    if len(text) == 2 and "+" in text:
        return [variant.normal(fragment + text[1] if text[0] == "+" else text[0] + fragment)]
    how = how_to_type(variant.name)
    if not text:
        raise UnreadableMove(Refusal("No move was given.", then=how))
    raise UnreadableMove(Refusal("{move} is not one move away.", move=quoted(typed), then=how))
