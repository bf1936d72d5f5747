"""The explorer's view of Ghost: a position with advice, and the graph around it."""

from contextlib import suppress
from dataclasses import replace

from letterduel import Lexicon, ghost
from letterduel.app import workbench
from letterduel.app.explore import ghost_sentences as sentences
from letterduel.app.explore.positions import GhostPosition, position
from letterduel.app.explore.requests import GhostQuestion
from letterduel.app.results import Result
from letterduel.base.budget import Meter
from letterduel.errors import BadInput, OutOfBudget
from letterduel.ghost import Outcome
from letterduel.ghost.coaching.common_words import common_part, common_play
from letterduel.ghost.coaching.pictures import DrawnPosition, graph_near
from letterduel.ghost.solvers.results import best_first
from letterduel.messages.rules import in_brief
from letterduel.messages.translation import in_sentences, together

_MOVES_SHOWN, _MOVES_ON_AN_EDGE = 500, 8
_SMALL_GRAPH, _PART_OF_AN_ENDLESS_GRAPH = 48, 16
_SECONDS_FOR_EARLY_ADVICE = 0.3
_SECONDS_FOR_ADVICE = 3  # far more than usual, since a busy server gives this worker little


class ExploredPosition(GhostPosition):
    """Its `moves` are best first, and at most 500."""

    rules: str
    verdict: str
    left_out: str | None
    """A note on the moves that lead only to coarse words, if there are any."""
    best: str | None
    """The move to advise: one that wins with common words, if any does."""
    advice: str | None
    language: str | None


class GraphNode(Result):
    fragment: str
    word: str | None
    outcome: Outcome
    """For the player who makes it, as in a move's value."""
    plies: int | None
    has_more_moves: bool


class GraphEdge(Result):
    tail: str
    head: str
    moves: list[str]


class GraphView(Result):
    """Nearest first. It is empty if a finite game is too large to draw."""

    positions: list[GraphNode]
    edges: list[GraphEdge]


def explored(question: GhostQuestion) -> ExploredPosition:
    solver = workbench.solver(question)
    if not solver.is_legal(fragment := solver.rules.moves.normal(solver.fold(question.fragment))):
        raise BadInput(in_sentences(solver.why_illegal(fragment)))
    found = solver.solve(
        question.fragment, budget=workbench.budget(question.time_limit), moves="all"
    )
    decent = [move for move in found.moves if solver.is_decent(move.fragment)]
    moves = best_first(decent)[:_MOVES_SHOWN]
    best, advice = _advice(solver, found, moves[0]) if moves else (None, None)
    winning = tuple(filter(solver.is_decent, found.winning_moves))
    return ExploredPosition(
        **vars(position(solver, replace(found, winning_moves=winning), moves)),
        rules=in_brief(solver),
        verdict=sentences.verdict(solver, found),
        left_out=sentences.left_out(len(found.moves) - len(decent)),
        best=best,
        advice=advice,
        language=solver.language.base,
    )


def _advice(
    solver: ghost.Solver, found: ghost.Solution, first: ghost.MoveValue
) -> tuple[str | None, str | None]:
    is_from_the_book = solver._book and not found.fragment  # and so came at once
    # From the start, common words have not been found to win any of these games.
    is_hopeless = is_from_the_book and _is_usual_game_with_rare_words(solver)
    is_sought = found.outcome is ghost.Outcome.WIN and not is_hopeless
    if is_sought and common_part(solver):  # made before the clock starts
        with suppress(OutOfBudget):
            is_hurried = found.stopped or is_from_the_book
            seconds = _SECONDS_FOR_EARLY_ADVICE if is_hurried else _SECONDS_FOR_ADVICE
            common = common_play(solver, 2, Meter(workbench.budget(seconds)))
            if common and (plan := common.win(found.fragment)):
                is_slower = not found.stopped and any(
                    move.fragment == plan.move and move.plies != first.plies for move in found.moves
                )
                return plan.move, together(
                    sentences.common_win(plan.move, solver.spelling(plan.word)),
                    is_slower and sentences.best_move(first, is_settled=True),
                )
    is_best = not found.stopped and (first.outcome, first.plies) == (found.outcome, found.plies)
    advice = sentences.best_move(first, is_best)
    return first.fragment if advice else None, advice


def _is_usual_game_with_rare_words(solver: ghost.Solver) -> bool:
    words, is_usual = solver.words, solver.rules == ghost.Rules(solver.rules.variant)
    return is_usual and isinstance(words, Lexicon) and bool(words.familiar_part)


def game_graph(question: GhostQuestion) -> GraphView:
    solver, budget = workbench.solver(question), workbench.budget(question.time_limit)
    outline = graph_near(solver, question.fragment, _SMALL_GRAPH, workbench.budget(0))
    is_large = any(each.has_more_moves for each in outline.positions)
    if is_large and solver.is_finite:
        return GraphView(positions=[], edges=[])
    most = _PART_OF_AN_ENDLESS_GRAPH if is_large else _SMALL_GRAPH
    positions, moves = graph_near(solver, question.fragment, most, budget)
    return GraphView(
        positions=[*map(_node, positions)],
        edges=[
            GraphEdge(tail=tail, head=head, moves=made[:_MOVES_ON_AN_EDGE])
            for (tail, head), made in moves.items()
        ],
    )


def _node(found: DrawnPosition) -> GraphNode:
    plies = None if found.plies is None else found.plies + 1
    made = found._replace(outcome=found.outcome.opposite, plies=plies)
    return GraphNode(**made._asdict())
