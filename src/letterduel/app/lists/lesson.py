"""A class plays a list's words on one screen. Teams guess in turn, and share the lives."""

from collections.abc import Sequence
from random import Random

from letterduel import hangman
from letterduel.app.keyboards import keyboard
from letterduel.app.lists.jobs import columns_of, in_written_order
from letterduel.app.lists.requests import LessonSoFar
from letterduel.app.lists.results import LessonView
from letterduel.base.text import listed, quoted
from letterduel.errors import IllegalMove
from letterduel.hangman.rules.board import BLANK, Status
from letterduel.messages.translation import _, ngettext
from letterduel.play.game import Move, tidy_or_blank
from letterduel.play.refusals import NOT_NOW
from letterduel.words import Lexicon
from letterduel.words.notation import Notation


class ClassLesson:
    """A team scores a point for each blank that it fills."""

    latest: tuple[int, list[int]] | None
    """The team that guessed last at this word, and the blanks that it filled."""

    def __init__(self, words: Lexicon, teams: int, lives: int, moves: Sequence[Move] = ()) -> None:
        self.order, self._lives = in_written_order(words), lives
        self._dealer = hangman.Fair(words, Random())
        self.scores, self.turn = [0] * teams, 0
        self.number = 0
        """Of the word on show, from 0."""
        self.is_finished = False
        self._deal()
        for move in moves:
            self.act(move)

    @property
    def is_word_over(self) -> bool:
        return self.is_revealed or self.game.status is not Status.PLAYING

    @property
    def leaders(self) -> list[int]:
        return [team for team, score in enumerate(self.scores) if score == max(self.scores)]

    def act(self, move: Move) -> None:
        """`guess`, `reveal` or `next`, which skips a word that is not over. Raises BadInput."""
        if self.is_finished or (self.is_word_over and move.act != "next"):
            raise IllegalMove(NOT_NOW)
        if move.act == "guess":
            blanks = [at for at, cell in enumerate(self.game.cells) if cell == BLANK]
            self.game.guess(move.text)
            filled = [at for at in blanks if self.game.cells[at] != BLANK]
            self.latest = self.turn, filled
            self.scores[self.turn] += len(filled)
            self.turn = (self.turn + 1) % len(self.scores)
        elif move.act == "reveal":
            self.is_revealed = True
        elif self.number + 1 < len(self.order):
            self.number += 1
            self._deal()
        else:
            self.is_finished = True

    def _deal(self) -> None:
        self.game = hangman.Game(self._dealer, lives=self._lives, secret=self.order[self.number])
        self.is_revealed = False
        self.latest = None


def shown(given: LessonSoFar) -> LessonView:
    columns = columns_of(given.rows)
    words = Lexicon(**columns, language=given.language, strict_accents=given.strict_accents)
    words = words if given.notation else words.literal
    moves = [Move(move.act, move.text) for move in given.moves]
    played = ClassLesson(words, len(given.teams), given.lives, moves)
    teams = [
        tidy_or_blank(name) or _("Team {number}", number=number)
        for number, name in enumerate(given.teams, 1)
    ]
    game, language = played.game, words.alphabet.language
    word = played.order[played.number] if played.is_word_over else None
    return LessonView(
        place=_("{number} of {total}", number=played.number + 1, total=len(played.order)),
        cells=game.cells,
        filled=played.latest[1] if played.latest else [],
        word_cells=Notation(word, language).cells if word else None,
        word=word,
        clue=game.clue,
        hits=sorted(game.board.guessed.difference(game.board.missed)),
        missed=[*game.board.missed, *game.board.wrong_words],
        lives_left=game.board.lives_left,
        keyboard=keyboard(language, game.shown_keys),
        teams=teams,
        scores=played.scores,
        turn=None if played.is_finished else played.turn,
        news=_news(played, teams),
        is_finished=played.is_finished,
    )


def _news(lesson: ClassLesson, teams: Sequence[str]) -> str:
    if lesson.is_finished:
        if len(teams) == 1:
            return _("That was the last word. Well done!")
        if len(lesson.leaders) > 1:
            return _("A draw between {teams}.", teams=listed(teams[n] for n in lesson.leaders))
        return _("{name} wins!", name=teams[lesson.leaders[0]])
    if lesson.is_revealed or lesson.game.status is Status.LOST:
        return _("The word was {word}.", word=lesson.order[lesson.number])
    if lesson.latest is None:
        return ""
    team, points = lesson.latest[0], len(lesson.latest[1])
    if not points:
        return _("{guess} is not right.", guess=quoted(lesson.game.guesses[-1]))
    return ngettext(
        "{count} point for {team}.", "{count} points for {team}.", points, team=teams[team]
    )
