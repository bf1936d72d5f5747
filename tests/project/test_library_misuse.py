"""Easy mistakes with the library either work or say what is wrong."""

import pickle
from itertools import product
from random import Random

import pytest

from letterduel import Automaton, Lexicon, arena, geography, ghost, hangman, records, theory
from letterduel.errors import BadInput

WORDS = Lexicon(["bill", "fill", "hill", "half"])


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: ghost.solve("bear"), TypeError, "give a list of words"),
        (lambda: ghost.solve(5), BadInput, "give a list of words"),
        (lambda: hangman.evaluate([1, 2]), BadInput, "must be a string"),
        (lambda: ghost.solve(WORDS, budget="5"), BadInput, "number of seconds"),
        (lambda: geography.solve([("a", "b")]), BadInput, "give a Graph"),
        (lambda: geography.Graph.of(["a", "b"], "a"), BadInput, "as pairs"),
        (lambda: Automaton.from_regex("a") | "b", BadInput, "joined with another"),
        (lambda: ghost.solve(WORDS, moves="al"), BadInput, "choose from winning, all"),
        (lambda: ghost.Action("fly"), BadInput, "there is no act"),
        (lambda: hangman.evaluate(WORDS, secrets="bill"), TypeError, "as a list"),
        (lambda: hangman.hint(WORDS, hangman.Board("_I__")), BadInput, "Board.parse"),
        (lambda: arena.enter("greedy", "judge"), BadInput, "there is no role"),
        (lambda: arena.Results("x" * 300), BadInput, "there is no file"),
        (lambda: geography.Graph(("a",), (("a", "b"),), "a"), BadInput, "is no vertex"),
        (lambda: Lexicon.load("a\0b"), BadInput, "there is no file"),
        (lambda: Automaton.load("a\0b"), BadInput, "cannot read"),
        (lambda: Lexicon(["cat", "dog", "pig"], clues="pet"), BadInput, "one item for each"),
    ],
)
def test_a_mistake_is_named(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


def test_a_lone_word_is_not_split():
    assert Lexicon(["cat"], clues="a pet").clue("cat") == "a pet"
    assert hangman.Adaptive(WORDS, "hill").history == ["hill"]
    assert hangman.Adaptive(WORDS, "").history == []
    start = hangman.Board("____")
    (remark,) = hangman.review(WORDS, [start, start.after("hill", "bill")], "hill")
    assert remark.guess == "hill"


def test_a_lone_vertex_is_not_split():
    graph = geography.Graph.of([("s", "t1")], "s", vertices="st")
    assert graph.vertices == ("st", "s", "t1")
    assert geography.draw_graph(graph, "st") == geography.draw_graph(graph, ["st"])


def test_a_string_still_gives_one_letter_names():
    graph = geography.Graph.of(["ab"], "a", vertices="abc")
    assert graph.vertices == ("a", "b", "c")
    assert geography.draw_graph(graph, "ab") == geography.draw_graph(graph, ["a", "b"])


def test_your_own_strategies_need_no_name_and_their_games_can_be_saved(tmp_path):
    class Alphabetical(hangman.Guesser):
        def ranking(self, board):
            return sorted(set("abfhil") - board.guessed)

    class Stubborn(hangman.Executioner):
        def choose(self, length=None):
            return "half"

    words = Lexicon(WORDS.entries, name="the secret")
    executioner = Stubborn(words, Random(1))
    assert hangman.play_games(Alphabetical(words), executioner, 2).total_misses == 4
    game = hangman.Game(executioner)
    game.guess("L")
    records.save(records.SavedHangman.of(game, executioner), tmp_path / "game")
    saved = records.load(tmp_path / "game")
    assert (saved.boards[-1].pattern, saved.words.words) == ("__l_", WORDS.words)


def test_an_act_may_be_given_as_text(tmp_path):
    match = ghost.Match(ghost.prepare(WORDS))
    match.act(ghost.Action("add", "h"))
    records.save(records.SavedGhost(match, (records.Seat("A"), records.Seat("B"))), tmp_path / "g")
    assert records.load(tmp_path / "g").match.view.fragment == "h"


def test_one_wrong_word_is_one_miss():
    assert hangman.Board("____", wrong_words="bill").misses == 1


def results():
    words, graph, rng = [*WORDS], {"s": ["t"], "t": ["s", "u"]}, Random(0)
    solver, start = ghost.prepare(words, budget=5), hangman.Board("____")
    greedy, pattern = hangman.Greedy(words), Automaton.from_regex("a*b")
    solved = [hangman.solve(words, each, lives=2, budget=5) for each in hangman.Objective]
    return [
        ghost.solve(words, "h", moves=True, budget=5),
        ghost.solve(pattern, variant="spook", budget=0.5),
        solver.safe_moves("", 3, budget=5),
        solver.value_of("h", budget=5),
        ghost.crib(solver, budget=5),
        ghost.review(ghost.Match(solver), budget=5),
        *solved,
        hangman.replay(solved[0].strategy(), words, budget=5),
        hangman.evaluate(words, budget=5),
        hangman.play_games(greedy, hangman.Fair(words, rng), 2, budget=5),
        hangman.hint(words, "_ill"),
        hangman.letter_chances(words, start, budget=5),
        hangman.review(words, [start, start.after("l", "bill")], "l", budget=5),
        hangman.trace(words, "bill"),
        hangman.decision_tree(words, start),
        hangman.openings(words),
        *(geography.solve(graph, via, budget=5) for via in ("direct", "regex", "spook", "xghost")),
        geography.solve(graph, "german", variant="superghost"),
        geography.check("nfa", rng, graphs=2, budget=5),
        theory.reduce("tape 0", "english"),
        theory.reduce("halt", "grammar").text,
        theory.check("regex", rng, machines=2, budget=5),
        pattern,
    ]


def test_plain_arguments_work_and_results_can_be_pickled():
    for result in results():
        copy = pickle.loads(pickle.dumps(result))
        assert repr(copy) == repr(result)
        if isinstance(result, hangman.Solution):
            assert (copy.lengths, copy.strategy()) == (result.lengths, result.strategy())


def test_every_strategy_takes_a_plain_list():
    for kind in hangman.GUESSERS.values():
        assert hangman.evaluate([*WORDS], kind([*WORDS]), lives=30).wins == 4
    for kind in hangman.EXECUTIONERS.values():
        assert kind([*WORDS], Random(0)).choose() in WORDS


def test_what_a_notebook_shows_keeps_text_as_text():
    pattern = Automaton.from_regex("<b>|<i>>")
    shown = [
        ghost.solve(pattern, moves=True),
        hangman.Board("<b>_"),
        geography.solve({"<b>": "<i>"}),
    ]
    for each in shown:
        assert "&lt;" in each._repr_html_() and "<b>" not in each._repr_html_()
    assert "<td>4</td>" in hangman.solve(WORDS)._repr_html_()
    for each in (pattern, geography.Graph.of({"<b>": []}, "<b>")):
        assert "<svg" in each._repr_svg_() and "&lt;" in each._repr_svg_()


def test_automata_are_joined_listed_saved_and_drawn(tmp_path):
    strings = ["".join(each) for size in range(6) for each in product("abc", repeat=size)]
    one, other = Automaton.from_regex("[ab]*b?"), Automaton.from_regex("(b|ca)+")
    for joined, has in [
        (one | other, lambda word: word in one or word in other),
        (one & other, lambda word: word in one and word in other),
        (one + other, lambda w: any(w[:n] in one and w[n:] in other for n in range(len(w) + 1))),
    ]:
        joined.save(tmp_path / "saved.json")
        wanted = [*filter(has, strings)]
        assert Automaton.load(tmp_path / "saved.json").shortest_words(len(wanted)) == wanted
    assert Automaton.from_regex("b|aa").shortest_words(9) == ["b", "aa"]
    assert geography.draw_automaton(one) == one.draw()
    assert "doublecircle" in geography.draw_automaton(geography.encode_pattern("a", "xghost"))


def test_comments_end_with_their_line(tmp_path):
    for pattern, words in {
        "(?x) a  # one ( or [\n | b\\#  # two\n [#] c": ["a", "b##c"],
        "#(?x: a # one\n)#(?#two)": ["#a#"],
    }.items():
        assert Automaton.from_regex(pattern).shortest_words() == words
    (file := tmp_path / "g.dot").write_text('digraph { a -> b; # c -> d\n "#" -> a // e\n }')
    assert geography.load_graph(file, "a").edges == (("a", "b"), ("#", "a"))


def test_a_graph_reduction_of_your_own_is_checked():
    def forgetting_repeats(graph):
        return "|".join(f"{tail}{head}" for tail, head in graph.edges if tail == "0") or "0"

    assert geography.check(forgetting_repeats, Random(0), graphs=30).smallest.edges == (("0", "0"),)
    assert not geography.check(lambda g: geography.reduce(g, "nfa"), Random(0), graphs=30).smallest
