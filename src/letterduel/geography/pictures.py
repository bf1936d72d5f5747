"""The picture of a reduction's automaton, in the manner of the paper's figure."""

from collections import defaultdict

from letterduel.automata import Automaton
from letterduel.base.dot import START_FILL, Digraph
from letterduel.errors import WrongType
from letterduel.geography.instance import Instance, Machine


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
