"""The examples in the docs and docstrings are run. In their output, `...` matches anything.

A command must exit with 0, unless the next one is `echo $?`, which then shows its status.
"""

import doctest
import importlib.util
import os
import pkgutil
import re
import shlex
import subprocess

import pytest
from support.running import COMMAND, ROOT

import letterduel

HAS_PETTINGZOO = importlib.util.find_spec("pettingzoo") is not None
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
MODULES = [
    module.name
    for module in pkgutil.walk_packages(letterduel.__path__, "letterduel.")
    if HAS_PETTINGZOO or not module.name.endswith("ghost_env")
]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def words_of(text):
    return " ".join(text.split())


def check_session(block, folder):
    alias = f'letterduel() {{ {shlex.join(COMMAND)} "$@"; }}\n'
    steps = r"^\$ (.*)\n((?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(\d+)\n)?"
    for command, wanted, status in re.findall(steps, block, re.M):
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", alias + command],
            cwd=folder,
            env={**os.environ, "NO_COLOR": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        report = f"{command} exited with {done.returncode}\n{done.stdout}"
        assert done.returncode == int(status or 0), report
        pattern = ".*".join(re.escape(part.strip()) for part in words_of(wanted).split("..."))
        assert re.fullmatch(pattern, words_of(done.stdout)), f"{command}\n{done.stdout}"


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=name_of)
def test_commands(page, tmp_path, compiled):
    for block in blocks(page, "console"):
        check_session(block, tmp_path)


@pytest.mark.parametrize("command", ["false", "false | cat", "true\n$ echo $?\n2"])
def test_a_wrong_exit_status_is_noticed(command, tmp_path):
    with pytest.raises(AssertionError, match="exited with"):
        check_session(f"$ {command}\n", tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=name_of)
def test_python(page, tmp_path, monkeypatch, compiled):
    if page.name == "arena.md":
        pytest.importorskip("pettingzoo")
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pytest.mark.slow
def test_the_notebook_runs_and_its_values_show_themselves():
    import nbclient
    import nbformat

    notebook = nbformat.read(ROOT / "examples" / "from_words_to_machines.ipynb", as_version=4)
    nbclient.execute(notebook, timeout=120)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    kinds = [kind for output in outputs for kind in output.get("data", ())]
    assert kinds.count("text/html") == 6
    assert kinds.count("image/svg+xml") == 2


def test_docstrings():
    results = [doctest.testmod(importlib.import_module(name)) for name in ["letterduel", *MODULES]]
    assert sum(result.attempted for result in results) > 10
    assert sum(result.failed for result in results) == 0


def prose_of(page):
    return re.sub("(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links_of(page):
    """Each relative link's file and anchor."""
    prose = re.sub("`[^`\n]+`", "", prose_of(page))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / (file or page.name)).resolve(), anchor) for file, anchor in links]


def anchors_of(page):
    headings = re.findall("(?m)^#+ (.*)", prose_of(page).lower())
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for target, anchor in links_of(page):
        assert target.exists()
        assert not anchor or anchors_of(target).count(anchor) == 1, f"{target}#{anchor}"


@pytest.mark.parametrize("index", [ROOT / "README.md", DOCS / "README.md"], ids=name_of)
def test_every_page_is_listed(index):
    listed = {target for target, _ in links_of(index)}
    assert {page.resolve() for page in DOCS.glob("*/*.md")} <= listed


def test_pages_that_the_code_names_exist():
    folders = "src", "benchmarks", "deploy", "examples", "scripts", "tests"
    kinds = ".py", ".js", ".ipynb", ".conf", ".service"
    files = [p for folder in folders for p in (ROOT / folder).rglob("*") if p.suffix in kinds]
    texts = (file.read_text(encoding="utf-8") for file in files)
    named = {name for text in texts for name in re.findall(r"docs/[\w/]+\.md", text)}
    assert named
    assert named <= set(map(name_of, PAGES))
