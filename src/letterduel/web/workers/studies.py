"""The explorer's questions."""

from contextlib import suppress
from itertools import islice

from letterduel import ghost, hangman
from letterduel.base.budget import Meter
from letterduel.errors import BadInput, OutOfBudget
from letterduel.ghost.coaching.common_words import common_part, common_play
from letterduel.ghost.coaching.pictures import DrawnPosition, graph_near
from letterduel.ghost.rules.variants import added_at
from letterduel.ghost.solvers import results
from letterduel.hangman.players.evaluation import play_every_word
from letterduel.hangman.rules.candidates import Candidates, best_first, index_of
from letterduel.hangman.rules.typed_boards import read_board
from letterduel.messages import explorer as sentences
from letterduel.messages.cribs import Sheet
from letterduel.messages.ghost_coaching import verdict
from letterduel.messages.names import with_parts
from letterduel.messages.rules import in_brief
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import _, in_sentences
from letterduel.web import limits
from letterduel.web.schemas import explorer
from letterduel.web.schemas.requests import (
    BoardQuestion,
    CribQuestion,
    GhostQuestion,
    HardestQuestion,
)
from letterduel.web.workers import cache
from letterduel.words.entries import count_letters

_MOVES_SHOWN, _WORDS_SHOWN, _ANSWERS_SHOWN, _ROWS_SHOWN = 500, 200, 8, 3_000
_SMALL_GRAPH, _PART_OF_AN_ENDLESS_GRAPH = 48, 16
_SECONDS_FOR_ADVICE = 3  # far more than usual, since a busy server gives this worker little


def ghost_position(question: GhostQuestion) -> explorer.GhostPosition:
    solver = cache.solver(question)
    if not solver.is_legal(fragment := solver.rules.moves.normal(solver.fold(question.fragment))):
        raise BadInput(in_sentences(solver.why_illegal(fragment)))
    found = solver.solve(question.fragment, budget=cache.budget(question.time_limit), moves="all")
    decent = [move for move in found.moves if solver.is_decent(move.fragment)]
    moves = results.best_first(decent)[:_MOVES_SHOWN]
    best, advice = _advice(solver, found, moves[0]) if moves else (None, None)
    return explorer.GhostPosition(
        fragment=found.fragment,
        rules=in_brief(solver),
        verdict=verdict(solver, found),
        outcome=found.outcome,
        plies=found.plies,
        stopped=found.stopped,
        moves=[
            explorer.MoveValue(
                fragment=move.fragment,
                added_at=added_at(found.fragment, move.fragment)[0],
                outcome=move.outcome,
                plies=move.plies,
                word=with_parts(move.line.word, solver.parts(move.line.word))
                if move.line
                else None,
            )
            for move in moves
        ],
        left_out=sentences.left_out(len(found.moves) - len(decent)),
        best=best,
        advice=advice,
        language=solver.language.base,
    )


def _advice(
    solver: ghost.Solver, found: ghost.Solution, first: ghost.MoveValue
) -> tuple[str | None, str | None]:
    if found.outcome is ghost.Outcome.WIN and common_part(solver):  # made before the clock starts
        with suppress(OutOfBudget):
            common = common_play(solver, 2, Meter(cache.budget(_SECONDS_FOR_ADVICE)))
            if common and (plan := common.win(found.fragment)):
                return plan.move, sentences.common_win(plan.move, solver.spelling(plan.word))
    is_best = not found.stopped and (first.outcome, first.plies) == (found.outcome, found.plies)
    advice = sentences.best_move(first, is_best)
    return first.fragment if advice else None, advice


def game_graph(question: GhostQuestion) -> explorer.GameGraph:
    solver, budget = cache.solver(question), cache.budget(question.time_limit)
    outline = graph_near(solver, question.fragment, _SMALL_GRAPH, cache.budget(0))
    is_large = any(position.has_more_moves for position in outline.positions)
    if is_large and solver.is_finite:
        return explorer.GameGraph(positions=[], edges=[])
    most = _PART_OF_AN_ENDLESS_GRAPH if is_large else _SMALL_GRAPH
    positions, moves = graph_near(solver, question.fragment, most, budget)
    return explorer.GameGraph(
        positions=[*map(_node, positions)],
        edges=[
            explorer.Edge(tail=tail, head=head, moves=made[:_ANSWERS_SHOWN])
            for (tail, head), made in moves.items()
        ],
    )


def _node(position: DrawnPosition) -> explorer.Node:
    plies = None if position.plies is None else position.plies + 1
    made = position._replace(outcome=position.outcome.opposite, plies=plies)
    return explorer.Node(**made._asdict())


def crib(question: CribQuestion) -> explorer.Crib:
    solver, commoner = cache.solver(question), question.commoner
    budget = cache.budget(question.time_limit)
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
    sheet = Sheet(solver, found, commoner)
    groups, rows = (sheet.groups(), ()) if sheet.is_word_list else ((), sheet.rows())
    return explorer.Crib(
        title=sheet.title,
        instructions=sheet.instructions,
        footnote=sheet.footnote,
        groups=[explorer.CribGroup(start=start, words=words) for start, words in groups],
        rows=[explorer.CribRow(**row._asdict()) for row in rows],
        language=solver.language.base,
    )


def board(question: BoardQuestion) -> explorer.BoardStudy:
    words = cache.lexicon(question.words)
    position = read_board(words, question.pattern, missed=question.missed, lives=question.lives)
    fitting = index_of(words).candidates(position)
    counts = fitting.letter_counts(position.guessed)
    budget = cache.budget(question.time_limit)
    found = hangman.letter_chances(words, position, budget=budget) if question.chances else []
    odds = {each.letter: each for each in found}
    letters = [*odds] or best_first(counts)
    return explorer.BoardStudy(
        pattern=position.pattern,
        missed=position.missed,
        lives_left=position.lives_left,
        candidates=len(fitting),
        words=[*map(words.spelling, islice(fitting.decent, _WORDS_SHOWN))],
        letters=[
            explorer.Letter(
                letter=letter,
                words=counts[letter],
                chance=odds[letter].chance if odds else None,
                proven=odds[letter].proven if odds else None,
                answers=_answers(position, letter, fitting),
            )
            for letter in letters
        ],
        advice=sentences.best_guess(position, len(fitting), next(iter(letters), None), found),
        summary=sentences.board_state(position, len(fitting)),
        language=words.alphabet.language.base,
    )


def _answers(position: hangman.Board, letter: str, fitting: Candidates) -> list[explorer.Family]:
    families = sorted(fitting.decent.families(letter).items(), key=lambda pair: -len(pair[1]))
    boards = ((position.answered(letter, at), len(family)) for at, family in families)
    return [
        explorer.Family(pattern=after.pattern, missed=after.missed, words=size)
        for after, size in islice(boards, _ANSWERS_SHOWN)
    ]


def hardest(question: HardestQuestion) -> explorer.Hardest:
    words, secrets = cache.lexicon(question.words), None
    if question.common or question.length:
        pool = words.common_words if question.common else words.words
        secrets = [word for word in pool if question.length in (None, count_letters(word))]
        if not secrets:
            raise BadInput(_("none of these words has that many letters; try another length"))
    guesser = cache.computers().guesser(question.guesser, words)
    result = play_every_word(
        guesser, secrets, question.lives, cache.budget(limits.SECONDS_FOR_A_STUDY)
    )
    return explorer.Hardest(
        words=result.words,
        wins=result.wins,
        hardest=[
            explorer.HardWord(word=words.shown(each.word), misses=each.misses, guesses=each.guesses)
            for each in result.hardest(question.top)
        ],
        chart=[
            explorer.Cell(length=length, misses=misses, words=count)
            for length, histogram in result.histograms.items()
            for misses, count in histogram.items()
        ],
        language=words.alphabet.language.base,
    )
