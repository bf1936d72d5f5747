import pytest
from support.running import output, record, refusal, run

GRAPH = "s a\na s\na b\n"


@pytest.mark.parametrize(
    "form",
    [
        *([to] for to in ("nfa", "regex", "superghost", "xghost", "spook", "order-free")),
        ["german", "--variant", "superduperghost", "--rule", "standard"],
    ],
    ids=lambda form: form[0],
)
def test_ghost_takes_a_reduced_instance_as_it_is(tmp_path, form):
    reduce = "geography", "reduce", "-", "--start", "s", "-o", tmp_path / "instance", "--to", *form
    arguments = record(*reduce, stdin=GRAPH)["arguments"]
    assert record("ghost", "solve", *arguments)["outcome"] == "loss"
    assert record("ghost", "play", *arguments)["status"] == "playing"


def test_reduce_prints_the_instance_alone_and_says_what_it_needs():
    done = run("geography", "reduce", "--regex", "a", "--to", "xghost")
    assert done.stdout == "@((%a&))%\n"
    assert "Xghost, prefix rule, from the empty fragment" in done.stderr


def test_solve_maps_the_line_back_to_vertices():
    got = record("geography", "solve", "-", "--start", "s", "--via", "spook", stdin=GRAPH)
    assert (got["first_player_wins"], got["line"]) == (False, ["s", "a", "b"])


def test_a_long_line_is_told_by_its_ends():
    chain = "".join(f"{n} {n + 1}\n" for n in range(999))
    told = " ".join(output("geography", "solve", "-", "--start", 0, stdin=chain).split())
    assert "29 → (940 more, in --json) → 970" in told and "999, and the second player" in told


def test_both_pictures(tmp_path):
    for command in (["solve"], ["reduce", "--to", "nfa"]):
        output(
            "geography", *command, "-", "--start", "s", "--draw", tmp_path / command[0], stdin=GRAPH
        )
    assert '"s" -> "a" [label="a", penwidth="2.5"]' in (tmp_path / "solve").read_text("utf-8")
    assert '"s" -> "a in Gs" [label="a", style="dashed"]' in (tmp_path / "reduce").read_text(
        "utf-8"
    )


def test_check_prints_the_smallest_disagreement():
    text = output(
        "geography", "check", "--via", "spook", "--as-printed", "--graphs", 20, "--seed", 1
    )
    assert "no edges, from 0: a loss" in text


def test_check_tries_each_variant_of_a_reduction():
    results = record("geography", "check", "--via", "german", "--graphs", 4, "--vertices", 3)
    assert [(each["variant"], each["graphs"]) for each in results["results"]] == [
        (variant, 4) for variant in ("ghost", "superghost", "superduperghost", "xghost")
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve - --start x", "not a vertex"),
        ("solve - --start s --as-printed", "belong to a reduction"),
        ("solve - --start s --via regex --as-printed", "not in the paper"),
        ("solve - --start s --via german --variant spook", "not spook"),
        ("reduce - --to nfa", "--start"),
        ("reduce --regex a --to spook", "can only be reduced"),
        ("reduce - --start s --to nfa -o /no/such/folder", "cannot write"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    assert cause in refusal("geography", *arguments.split(), stdin=GRAPH)


def test_a_printed_construction_is_said_to_be_wrong_where_it_is():
    solve = "geography", "solve", "-", "--start", "a", "--via", "spook", "--as-printed"
    assert "which is wrong here" in run(*solve, stdin="a b\nb a\nb c\n").stderr
