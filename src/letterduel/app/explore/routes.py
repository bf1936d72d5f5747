"""Questions for the solvers. An uploaded list needs its token, since the answers name its words."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import Meta, structs

from letterduel import ghost, hangman
from letterduel.app import limits, workbench
from letterduel.app.explore import cribs, definitions
from letterduel.app.explore.ghost import ExploredPosition, GraphView, explored, game_graph
from letterduel.app.explore.hangman import BoardStudy, Hardest, board_study, hardest, secrets_among
from letterduel.app.explore.requests import (
    BoardQuestion,
    CribQuestion,
    GhostQuestion,
    HardestQuestion,
)
from letterduel.app.lists.tables import own_list
from letterduel.app.routing import Call, Router, T
from letterduel.errors import BadInput, OutOfBudget
from letterduel.hangman.players.evaluation import play_every_word
from letterduel.hangman.rules.typed_boards import read_board
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import _
from letterduel.words import bundled

router = Router()
_WORDS_SHOWN, _ROWS_SHOWN = 200, 3_000
Question = TypeVar("Question", bound=GhostQuestion | BoardQuestion | HardestQuestion)


@router.post("/explore/ghost", rate=limits.STUDIES)
async def solve_ghost(body: GhostQuestion, call: Call) -> ExploredPosition:
    """The value of a fragment, and of every move from it."""
    return await _ask(call, explored, body)


@router.post("/explore/ghost/graph", rate=limits.STUDIES)
async def draw_ghost(body: GhostQuestion, call: Call) -> GraphView:
    """The positions that follow a fragment, if they are few."""
    return await _ask(call, game_graph, body)


@router.post("/explore/ghost/crib", rate=limits.STUDIES)
async def find_crib(body: CribQuestion, call: Call) -> cribs.CribSheet:
    """A winning strategy to learn by heart."""
    return await _ask(call, _crib, body)


@router.post("/explore/hangman", rate=limits.STUDIES)
async def study_board(body: BoardQuestion, call: Call) -> BoardStudy:
    """The words that fit a board, and the best letters."""
    return await _ask(call, _board, body)


@router.post("/explore/hardest", rate=limits.STUDIES)
async def find_hardest(body: HardestQuestion, call: Call) -> Hardest:
    """The words that cost a guesser the most misses."""
    return await _ask(call, _hardest, body)


@router.get("/words/{word}")
async def define_word(
    word: Annotated[str, Meta(max_length=256)],
    call: Call,
    language: Annotated[str, Meta(max_length=32)] = "en",
) -> definitions.Definition:
    """What a word means, in its own language."""
    return await call.pools[limits.QUICK].run(definitions.look_up, word, False, language)


async def _ask(call: Call, job: Callable[[Question], T], question: Question) -> T:
    if question.words and not bundled.is_list(question.words):
        question = structs.replace(question, words=(await own_list(call, question.words)).edition)
    return await call.study(job, question)


def _crib(question: CribQuestion) -> cribs.CribSheet:
    solver, commoner = workbench.solver(question), question.commoner
    budget = workbench.budget(question.time_limit)
    try:
        found = ghost.crib(
            solver, question.seat, start=question.fragment, commoner=commoner, budget=budget
        )
    except OutOfBudget as limit:
        raise OutOfBudget(
            _(
                "no way to win was found, as {why}; play more letters first",
                why=for_the_pages(limit),
            )
        ) from None
    if len(found.replies) > _ROWS_SHOWN:
        raise BadInput(
            _(
                "the way to win has {replies} replies, too many to show; use fewer words, "
                "or play more letters first",
                replies=len(found.replies),
            )
        )
    return cribs.sheet(solver, found, commoner)


def _board(question: BoardQuestion) -> BoardStudy:
    words, budget = workbench.lexicon(question.words), workbench.budget(question.time_limit)
    board = read_board(words, question.pattern, missed=question.missed, lives=question.lives)
    odds = hangman.letter_chances(words, board, budget=budget) if question.chances else []
    return board_study(words, board, _WORDS_SHOWN, odds)


def _hardest(question: HardestQuestion) -> Hardest:
    words, budget = workbench.lexicon(question.words), workbench.budget(limits.SECONDS_FOR_A_STUDY)
    guesser = workbench.computers().guesser(question.guesser, words)
    secrets = secrets_among(words, question.common, question.length)
    played = play_every_word(guesser, secrets, question.lives, budget)
    return hardest(words, played, question.top, words.shown)
