import csv
import io

import pytest
from hypothesis import given, settings, strategies as st

from letterduel.errors import BadInput
from letterduel.geography import load_graph

RICH_DOT = r"""/* a comment */ strict DiGraph "the name" {
    rankdir=LR; node [shape=circle, label=<<b>x</b>>] edge [a=b; c="]"][d=1]
    a -> b -> {c d} [label="a -> z"]  // b -> z
    subgraph cluster_one { e:port:n -> "New " + "York" }
    {a; b} -> subgraph { f -> -1.5 }
    "say \"hi\"" -> "node", lonely -> köln; island
}"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("graphs") / "graph"

    def load_text(text, start="a", encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return load_graph(path, start)

    return load_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "a b\nb ö\n",
        "# edges\r\n\r\n a   b  # first\r\nb\tö\r\na b",
        'Source,Target\na,b\n"b", ö\n,\n',
        "sep=;\ntail;head\na;b;\nb;ö;",
        "a -> b;\nb->ö",
        "a --> b\nb-->ö",
        "a: b\nb: ö\nö:",
        "a b {}\nb ö {}",
        "digraph{a->b->ö}",
        'strict /* c */ digraph "a, b" {a->b->ö}',
        pytest.param('a b # the "first"\nb' + " " * 100_000 + "ö", id="a quote and many spaces"),
    ],
)
def test_one_graph_however_it_is_saved(load, text, encoding):
    graph = load(text, encoding=encoding)
    assert (graph.vertices, graph.edges) == (("a", "b", "ö"), (("a", "b"), ("b", "ö")))


def test_names_with_spaces_lone_vertices_and_vertices_named_like_a_header(load):
    assert load('a "New York"\nNew York,Rome\nisland').vertices == (
        "a",
        "New York",
        "Rome",
        "island",
    )
    assert len(load("from to\nto a").edges) == 2
    assert load("source target", "source").edges == (("source", "target"),)


def test_an_undirected_graph_goes_both_ways(load):
    assert load("graph { a -- b }").edges == (("a", "b"), ("b", "a"))


def test_dot_with_groups_ports_and_comments(load):
    graph = load(RICH_DOT)
    assert "island" in graph.vertices
    assert set(graph.edges) == {
        *(("a", "b"), ("b", "c"), ("b", "d"), ("e", "New York"), ("f", "-1.5")),
        *((tail, head) for tail in "ab" for head in ("f", "-1.5")),
        *(('say "hi"', "node"), ('say "hi"', "lonely"), ("node", "köln"), ("lonely", "köln")),
    }


@pytest.mark.parametrize(
    "text",
    [
        'a,t\nt,"New York"',
        '"a","t"\n"t","New York"',
        '"a" ; "t"\n"t" ; "New York"',
        '"a"\t"t"\n"t"\t"New York"',
        '"a" "t"\n"t"  "New York"',
        '"a" -> t;\nt -> "New York";',
        "a|t\nt|New York",
        "to,from\nt,a\nNew York,t",
        "Cities, by road, 2024\n\nTarget;Source\nt;a\nNew York;t",
        ",weight,to_id,from_id\n0,1.5,t,a\n1,,New York,t",
        "to,from\nt,a\nfrom,to\nt,New York",
        'digraph { charset="latin1"; a -> t } t -> "New York"',
    ],
)
def test_quotes_and_headers(load, text):
    assert load(text).edges == (("a", "t"), ("t", "New York"))


def test_names_that_hold_other_separators_or_marks(load):
    graph = load("a;Paris, TX\nParis, TX;Room #1 # last\nNew York;")
    assert graph.edges == (("a", "Paris, TX"), ("Paris, TX", "Room #1"))
    assert graph.vertices[-1] == "New York"


def test_gephi_says_which_edges_go_both_ways(load):
    edges = load("Source,Target,Type\na,b,Directed\nb,c,Undirected").edges
    assert set(edges) == {("a", "b"), ("b", "c"), ("c", "b")}


names = st.text('xy ,;"#|->\n', max_size=5).map(lambda middle: f"p{middle}q")


@given(
    st.lists(st.tuples(names, names), min_size=1, max_size=4, unique=True),
    st.sampled_from(",;\t"),
    st.booleans(),
)
def test_a_quoted_table_is_read_back(load, edges, separator, has_header):
    writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows([("to", "from"), *(edge[::-1] for edge in edges)] if has_header else edges)
    assert load(text.getvalue(), edges[0][0]).edges == tuple(edges)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no edges"),
        ("b c", "start 'a' is not a vertex; give one such as 'b' or 'c'"),
        ("a b\nb c d", "line 2: 'b c d' has 3 fields"),
        ('a,b\nb,"c\nc,d', "line 2: .* has a stray quotation mark"),
        ("a b\nb<->c", "line 2: 'b<->c' points backwards"),
        ("from,to\na,b\nb,c,d", "line 3: 'b c d' has 3 fields"),
        ("digraph {\na -> }", "line 2 near '}'"),
        ("digraph { a -- b }", "near '--'"),
        ("digraph { a -> b", "syntax error"),
        ("digraph { a -> 1b }", "badly delimited number '1b'"),
        ("digraph { a } digraph { b }", "near 'digraph'"),
        ('digraph { a -> "%b" }', "begin with %"),
        ("digraph " + "{" * 9999, "near '{'"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(load, text, message):
    with pytest.raises(BadInput, match=message):
        load(text)


@settings(max_examples=400)
@given(st.text('ab 1\n"{}[]<>-=,;:/*#\\+', max_size=25))
def test_any_text_gives_a_graph_or_a_clean_error(load, text):
    try:
        assert "a" in load(text).vertices
    except BadInput as error:
        assert "\n" not in str(error)
