"""Setting a word, trying it, and seeing the attempts."""

from dataclasses import replace

from msgspec import structs

from letterduel import hangman
from letterduel.app import limits, workbench
from letterduel.app.fields import Id
from letterduel.app.games import seating
from letterduel.app.games.requests import HangmanRules, NewHangman, NewPlayer, NewSetWord, SeatWish
from letterduel.app.games.results import YourGame
from letterduel.app.games.rooms import Rooms
from letterduel.app.games.routes import your_game
from letterduel.app.games.stored import StoredGame
from letterduel.app.keys import check_owner, fingerprint, new_key
from letterduel.app.routing import Call, Router
from letterduel.app.set_words import tables
from letterduel.app.set_words.results import Attempt, SetWordView
from letterduel.app.set_words.tables import StoredSetWord
from letterduel.base.message import Message, Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.hangman.rules.referee import as_word_list
from letterduel.messages.names import player_title
from letterduel.messages.translation import _
from letterduel.records.states import HangmanState
from letterduel.words import Lexicon, bundled
from letterduel.words.clues import without_word
from letterduel.words.languages import language_named, language_that_spells

router = Router()


@router.post("/puzzles", 201, limits.NEW_GAMES)
async def set_word(body: NewSetWord, call: Call) -> SetWordView:
    """The id says nothing of the word. The token shows who has tried it."""
    word = await keep(call, body, new_key(), fingerprint(token := new_key()))
    return replace(word.public(), token=token)


@router.get("/puzzles/{id}")
async def get_puzzle(id: Id, call: Call) -> SetWordView:
    word = await tables.find(call.store, id)
    if fingerprint(call.token) != word.owner:
        return word.public()
    attempts = [*map(_attempt, await tables.games_on(call.store, id))]
    return replace(word.public(), secret=word.setup.secret, attempts=attempts)


@router.post("/puzzles/{id}/games", 201, limits.NEW_GAMES)
async def try_puzzle(id: Id, body: NewPlayer, call: Call, rooms: Rooms) -> YourGame:
    """Start a game of your own on this word."""
    game = attempt_at(await tables.find(call.store, id), body, token := new_key())
    return await your_game(rooms, await rooms.create(game), None, token)


def attempt_at(word: StoredSetWord, player: NewPlayer, token: str) -> StoredGame:
    wanted = word.setup
    if player.computer and wanted.language not in bundled.BY_LANGUAGE:
        raise BadInput(_("the computer has no words of that language to guess with"))
    setup = NewHangman(
        players=(SeatWish(player.name, player.computer),),
        words=bundled.for_language(wanted.language),
        clue=True,
        **{name: getattr(wanted, name) for name in HangmanRules.__struct_fields__},
    )
    clue = without_word(wanted.clue, wanted.secret, word.language)  # an old one may show a reading
    state = HangmanState(lives=wanted.lives, secret=wanted.secret, clue=clue or None)
    game = seating.new_game(setup, token, state)
    game.puzzle, game.puzzle_language = word.id, wanted.language
    return game


@router.delete("/puzzles/{id}", 204)
async def delete_puzzle(id: Id, call: Call) -> None:
    """With all its games."""
    check_owner((await tables.find(call.store, id)).owner, call.token)
    await tables.remove(call.store, id)
    await call.forget_games()


async def keep(call: Call, setup: NewSetWord, id: str, owner: str) -> StoredSetWord:
    word = StoredSetWord(id, owner, await call.pools[limits.QUICK].run(_checked, setup))
    await tables.add(call.store, word)
    return word


def _checked(setup: NewSetWord) -> NewSetWord:
    """With its language settled and its secret blanked out of the clue."""
    language = (
        language_named(setup.language) if setup.language else language_that_spells(setup.secret)
    )
    language = language.strict if setup.strict_accents else language
    typed = as_word_list(setup.secret, language.code)
    strange = [letter for letter in typed.alphabet.letters if not language.has_letter(letter)]
    if strange:
        letter, name = quoted(strange[0]), Message(language.name)
        raise BadInput(Refusal("{move} is not a letter in {name}.", move=letter, name=name))
    with_clue = Lexicon(typed.entries, language=language.code, clues=[setup.clue])
    game = hangman.Game(hangman.Fair(with_clue, workbench.computers().rng))
    settled = {"secret": typed.entries[0], "language": language.base, "clue": game.clue or ""}
    return structs.replace(setup, **settled)


def _attempt(game: StoredGame) -> Attempt:
    first, glance = game.seats[0].occupant_at(0), game.glance
    assert glance
    return Attempt(
        game_id=game.id,
        name=first.name or player_title(first.computer or ""),
        pattern=glance.pattern,
        lives_left=glance.lives_left,
        status=glance.status,
    )
