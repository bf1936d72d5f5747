"""Pictures of graphs, in Graphviz's DOT language."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from letterduel.base.text import printable

START_FILL = "#cfe2f3"
MOST_NODES_SHOWN = 60  # unasked, in a notebook
_SECONDS_FOR_LAYOUT = 60
_LAY_OUT = """
import pygraphviz, sys
graph = pygraphviz.AGraph().from_string(sys.stdin.buffer.read())
sys.stdout.buffer.write(graph.draw(format="svg", prog="dot"))
"""


def _string(text: object) -> str:
    """Graphviz reads backslashes and HTML entities inside strings, so both are escaped."""
    lines = (printable(line) for line in str(text).split("\n"))
    escaped = (
        line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines
    )
    return '"' + "\\n".join(escaped) + '"'


def _attributes(values: dict[str, object]) -> str:
    return " [" + ", ".join(f"{key}={_string(value)}" for key, value in values.items()) + "]"


@dataclass
class Digraph:
    """A picture under construction. Any text may be a name or a label."""

    caption: str
    lines: list[str] = field(default_factory=list)

    def node(self, name: object, **attributes: object) -> None:
        self.lines.append(_string(name) + _attributes(attributes))

    def edge(self, tail: object, head: object, **attributes: object) -> None:
        self.lines.append(f"{_string(tail)} -> {_string(head)}{_attributes(attributes)}")

    @contextmanager
    def box(self, label: str | None) -> Iterator[None]:
        """Draw a box round the nodes added in the block, unless there is no label."""
        if label is not None:
            self.lines.append(f"subgraph cluster_{len(self.lines)} {{")
            self.lines.append("graph" + _attributes({"label": label, "color": "gray"}))
        yield
        self.lines += [] if label is None else ["}"]

    def __str__(self) -> str:
        font = {"fontname": "Helvetica", "fontsize": 11}
        lines = [
            "graph" + _attributes({**font, "label": self.caption, "rankdir": "LR"}),
            "node" + _attributes(font),
            "edge" + _attributes(font),
            *self.lines,
        ]
        return "digraph {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def as_svg(dot: str) -> str | None:
    """None if the layout takes too long. Only in a process of its own can Graphviz be stopped."""
    import subprocess

    try:
        return subprocess.run(
            [sys.executable, "-P", "-c", _LAY_OUT],
            input=dot.encode(),
            capture_output=True,
            check=True,
            timeout=_SECONDS_FOR_LAYOUT,
        ).stdout.decode()
    except subprocess.SubprocessError:
        return None
