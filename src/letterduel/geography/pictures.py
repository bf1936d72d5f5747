"""Pictures of a graph and of its automaton, in the manner of the paper's two figures."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from letterduel.automata import Automaton
from letterduel.base.dot import START_FILL, Digraph
from letterduel.errors import WrongType
from letterduel.geography.graph import GraphLike, as_graph
from letterduel.geography.instance import Instance, Machine
from letterduel.geography.machines import edge_labels


def draw_graph(graph: GraphLike, line: Sequence[str] = ()) -> str:
    """Graphviz DOT. Edges carry their labels in Theorem 2, and those of the line are bold."""
    graph = as_graph(graph)
    line = [line] if isinstance(line, str) and line in graph.vertices else line
    caption = "\nThe token starts on the blue vertex." + " Bold: a winning line." * (len(line) > 1)
    picture, played = Digraph(caption), set(pairwise(line))
    for vertex in graph.vertices:
        fill = START_FILL if vertex == graph.start else "white"
        picture.node(vertex, label=vertex, shape="circle", style="filled", fillcolor=fill)
    for edge, label in edge_labels(graph).items():
        picture.edge(*edge, label=label, penwidth=2.5 if edge in played else 1)
    return str(picture)


def draw_automaton(instance: Instance | Automaton) -> str:
    """Graphviz DOT. Each copy of the graph has a box, and the moves into one are dashed."""
    if not isinstance(instance, Instance | Automaton):
        raise WrongType("give a reduction's instance, or an Automaton")
    if isinstance(instance, Automaton):
        return instance.draw()
    if not isinstance(machine := instance.language, Machine):
        return instance.automaton().draw()
    labels = defaultdict(list)
    for source, label, target in machine.transitions:
        labels[source, target].append(label)
    boxes = defaultdict(list)
    for state in dict.fromkeys(state for pair in labels for state in pair):
        boxes[machine.copy_of.get(state)].append(state)

    picture = Digraph(f"\n{instance.source}. Blue: the start. Double ring: a word.")
    for watched, states in boxes.items():
        with picture.box(None if watched is None else f"back to {watched}?"):
            for state in states:
                picture.node(
                    state,
                    label=state if watched is None else state.rpartition(" in G")[0] + "′",
                    shape="doublecircle" if state in machine.accept else "circle",
                    style="filled",
                    fillcolor=START_FILL if state == machine.start else "white",
                )
    for (source, target), texts in labels.items():
        enters_copy = source not in machine.copy_of and target in machine.copy_of
        picture.edge(
            source, target, label=", ".join(texts), style="dashed" if enters_copy else "solid"
        )
    return str(picture)
