"""No command replaces a file that it was not given, or one of another kind, unless told to."""

import pytest
from support.running import output, refusal, run
from support.serving import Server

pytestmark = pytest.mark.slow
ESSAY = "My essay (a draft)\n"
REDUCE = "geography reduce graph.txt --start a --to"
DRAW = "ghost solve --words words.txt --draw"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, word_file):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LETTERDUEL_DATA", str(tmp_path / "data"))
    word_file("bear", "beast", "goose", "goal")
    (tmp_path / "graph.txt").write_text("a b\nb c\n")
    return tmp_path


def check_it_replaces_only_its_own(command, file):
    arguments = [*command.split(), file]
    file.write_text(ESSAY)
    assert "give --force to replace it" in refusal(*arguments)
    assert file.read_text() == ESSAY
    output(*arguments, "--force")
    assert file.read_bytes() != ESSAY.encode()
    output(*arguments)


@pytest.mark.parametrize(
    ("command", "suffix"),
    [
        (DRAW, "dot"),
        (DRAW, "svg"),
        ("ghost crib --words words.txt --seat second --page", "html"),
        ("hangman solve --words words.txt --export", "json"),
        ("hangman tree --words words.txt --length 4 --draw", "dot"),
        ("hangman evaluate --words words.txt --plot", "png"),
        ("record --export", "json"),
        ("arena run --baselines --words words.txt --games 2 --page", "html"),
        (f"{REDUCE} nfa -o", "json"),
        (f"{REDUCE} regex -o", "txt"),
        (f"{REDUCE} xghost -o", "txt"),
        ("theory reduce stones --to german -o", "txt"),
        ("theory reduce stones --to regex -o", "txt"),
        ("theory reduce collatz --to grammar -o", "txt"),
        ("theory reduce collatz --to grammar-superghost -o", "txt"),
    ],
)
def test_a_file_of_another_kind_is_kept(command, suffix, folder):
    check_it_replaces_only_its_own(command, folder / f"essay.{suffix}")


def test_a_backup_replaces_only_a_backup(folder):
    with Server(folder / "data") as server:
        server.game("ghost")
    check_it_replaces_only_its_own("backup", folder / "essay.txt")


@pytest.mark.parametrize(("named", "beside"), [("logo.dot", "logo.svg"), ("logo.svg", "logo.dot")])
def test_the_picture_beside_is_replaced_only_if_it_is_as_we_left_it(named, beside, folder):
    output(*DRAW.split(), named)
    first = (folder / beside).read_text()
    output(*DRAW.split(), named, "go")
    second = (folder / beside).read_text()
    assert second != first
    for theirs in (ESSAY, second.replace("Helvetica", "Times")):
        (folder / beside).write_text(theirs)
        assert f"left {beside} as it is" in run(*DRAW.split(), named).stderr
        assert (folder / beside).read_text() == theirs
    output(*DRAW.split(), named, "--force")
    assert (folder / beside).read_text() == first
