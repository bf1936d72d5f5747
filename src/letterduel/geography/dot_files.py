"""The vertices and edges of a graph in DOT, as Graphviz reads it. Attributes are ignored.

Graphviz runs in a process of its own: it tells of faults only on standard error, and nothing can
stop it while it spells out the edges between two large groups, as in `{...} -> {...}`.
"""

import json
import re
import subprocess
import sys

from letterduel.errors import BadInput

_BLANK = r"(?:\s|//[^\n]*|/\*.*?\*/|\#[^\n]*)*+"
_OPENING = re.compile(
    rf"""{_BLANK}(?:strict\b{_BLANK})?(?:di)?graph\b{_BLANK}(?:"(?:[^"\\]|\\.)*+")?[^{{;,]*\{{""",
    re.I | re.S,
)
_MOST_BYTES, _MOST_SECONDS = 512 << 20, 60


def is_dot(text: str) -> bool:
    return _OPENING.match(text) is not None


def read_dot(text: str, name: str) -> tuple[list[str], list[tuple[str, str]]]:
    """An undirected edge can be walked both ways."""
    # Graphviz stops at the closing brace. With one more pair, what follows is not lost in silence.
    enclosed = _OPENING.sub(r"\g<0>{", text, count=1).rstrip() + "\n}"
    too_large = BadInput(f"{name} has too many edges to read; use a smaller graph")
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-W", "ignore", __file__],
            input=enclosed.encode(),
            capture_output=True,
            timeout=_MOST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise too_large from None
    complaints = done.stderr.decode(errors="replace")
    if fault := re.search(r"^(?:Error|Warning): (.{1,120})", complaints, re.M):
        raise BadInput(f"{name} is not valid DOT: {fault[1].strip()}; correct it there")
    if done.returncode and re.search("memory|^$", complaints.strip(), re.I):
        raise too_large
    if done.returncode:
        raise BadInput(f"Graphviz could not read {name}: {complaints.splitlines()[-1]}")
    vertices, edges = json.loads(done.stdout)
    return vertices, [(tail, head) for tail, head in edges]


def _convert() -> None:
    """From DOT on standard input to JSON on standard output."""
    import pygraphviz

    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft < _MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, hard))
    graph = pygraphviz.AGraph().from_string(sys.stdin.buffer.read())
    try:
        vertices = [*map(str, graph.nodes_iter())]
    except TypeError:
        sys.exit("it keeps names that begin with % for itself; rename that vertex")
    edges = [(str(tail), str(head)) for tail, head in graph.edges_iter()]
    if not graph.is_directed():
        edges = [way for tail, head in edges for way in ((tail, head), (head, tail))]
    print(json.dumps([vertices, edges]))


if __name__ == "__main__":
    _convert()
