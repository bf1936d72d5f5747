"""Reading graphs: an edge a line, or DOT."""

import os

from letterduel.base.files import name_of, read_text
from letterduel.base.text import nfc
from letterduel.errors import BadInput
from letterduel.geography.dot_files import is_dot, read_dot
from letterduel.geography.edge_lists import read_edge_list
from letterduel.geography.graph import Graph

MAX_FILE_BYTES = 5 << 20


def load_graph(source: str | os.PathLike[str], start: str) -> Graph:
    """Read a file, or standard input for ``"-"``. Raises BadInput."""
    name, start = name_of(source), nfc(str(start))
    text = read_text(source, MAX_FILE_BYTES)
    vertices, edges = read_dot(text, name) if is_dot(text) else read_edge_list(text, name, start)
    if not vertices:
        raise BadInput(f"{name} has no edges; put one on each line, as in: a b")
    return Graph.of(edges, start, vertices)
