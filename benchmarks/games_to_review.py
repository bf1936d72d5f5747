"""Saves games for `waiting` to review: python games_to_review.py VARIANT|EXECUTIONER FOLDER."""

import sys
from pathlib import Path
from random import Random

from letterduel import Lexicon, ghost, hangman, records

GAMES = 3


def ghost_game(solver: ghost.Solver, rng: Random) -> records.SavedGame:
    players = [ghost.computer(level, solver, rng) for level in ("easy", "medium")]
    match = ghost.Match(solver, house=ghost.HouseRules(bluffs=True))
    while match.winner is None:
        match.act(players[match.turn].act(match.view))
    return records.SavedGhost(match, (records.Seat("You"), records.Seat("Computer", "medium")))


def hangman_game(executioner: hangman.Executioner, length: int) -> records.SavedGame:
    game, guesser = hangman.Game(executioner, length=length), hangman.Frequency(executioner.lexicon)
    while game.status == "playing":
        game.guess(guesser.guess(game.board))
    return records.SavedHangman.of(game, executioner)


if __name__ == "__main__":
    (kind, folder), words, rng = sys.argv[1:], Lexicon.load(), Random(0)
    if executioner := {"fair": hangman.Fair, "cheating": hangman.Cheating}.get(kind):
        games = [hangman_game(executioner(words, rng), length) for length in range(4, 10)]
    else:
        games = [ghost_game(ghost.prepare(words, variant=kind), rng) for _ in range(GAMES)]
    for number, game in enumerate(games):
        records.save(game, Path(folder, f"{number}.json"))
