"""What a player is told about moving, in prompts and in refusals."""

from letterduel.base.message import Message, Plural, Refusal
from letterduel.base.text import quoted
from letterduel.ghost.rules.variants import Relation
from letterduel.words.bundled import list_in_a_sentence

_MOVES = {
    "ghost": Message("Add a letter at the end."),
    "superghost": Message("Add a letter at either end."),
    "superduperghost": Message("Reverse the letters if you like, then add one at either end."),
    "xghost": Message("Insert a letter anywhere."),
    "spook": Message("Add a letter to the bag."),
}
_TYPING = {
    "superghost": Message("Type a letter, s+ for the front, +s for the end, or the new fragment."),
    "superduperghost": Message(
        "Type a letter, s+ for the front, +s for the end, or the new fragment, reversed or not."
    ),
    "xghost": Message("Type a letter, or the new fragment with your letter in its place."),
}


def how_to_move(variant: str) -> Message:
    return _MOVES.get(variant) or Message("Add a letter.")


def how_to_type(variant: str) -> Message:
    return _TYPING.get(variant) or Message("Type a letter.")


def name_a_word(relation: Relation, fragment: str) -> Message:
    letters = quoted(fragment)
    match relation:
        case Relation.PREFIX:
            return Message("Name a longer word that starts with {letters}.", letters=letters)
        case Relation.SUBSTRING:
            return Message("Name a longer word that contains {letters}.", letters=letters)
        case Relation.SUBSEQUENCE:
            return Message(
                "Name a longer word that has, in this order, the letters {letters}.",
                letters=letters,
            )
        case Relation.SUBMULTISET:
            return Message(
                "Name a longer word that has all the letters {letters}.", letters=letters
            )
    return Message("Name a longer word that allows {letters}.", letters=letters)


def no_word_fits(relation: Relation, fragment: str, list_name: str) -> Refusal:
    values = {"move": quoted(fragment), "name": list_in_a_sentence(list_name)}
    match relation:
        case Relation.PREFIX:
            return Refusal("No word in {name} starts with {move}.", **values)
        case Relation.SUBSTRING:
            return Refusal("No word in {name} contains {move}.", **values)
        case Relation.SUBSEQUENCE:
            return Refusal("No word in {name} has, in this order, the letters {move}.", **values)
        case Relation.SUBMULTISET:
            return Refusal("No word in {name} has all the letters {move}.", **values)
    return Refusal("No word in {name} allows {move}.", **values)


def shortest_word(length: int) -> Message:
    return Plural(
        "Words of under {count} letter do not count.",
        "Words of under {count} letters do not count.",
        length,
    )
