// A map of the game near a position.

import { h } from "../shared/dom.js";
import { scroller, small } from "../shared/elements.js";
import { t, tn } from "../shared/translation.js";
import { curve, HEIGHT, layOut } from "./layout.js";
import { resultOf } from "./panel.js";

const ARROWHEAD = h(
  "marker",
  {
    id: "arrow",
    viewBox: "0 0 8 8",
    refX: 7,
    refY: 4,
    markerWidth: 8,
    markerHeight: 8,
    markerUnits: "userSpaceOnUse",
    orient: "auto",
  },
  h("path", { d: "M0 0l8 4-8 4z" }),
);

/** @type {(graph: Api.GraphView, goTo: (fragment: string) => void) => Content} */
export function gameGraph(graph, goTo) {
  if (!graph.positions.length)
    return h(
      "p",
      { class: "muted" },
      t("There are too many ways to go on to draw them. Play a few more letters."),
    );
  const { boxes, arrows, width, height } = layOut(graph);
  const edges = arrows.map(({ tail, head, moves }) => {
    const kinds = ["edge", head.outcome === "win" && "winning"];
    return h(
      "path",
      { d: curve(tail, head), class: kinds, "marker-end": "url(#arrow)" },
      h("title", { translate: "no" }, moves.join(", ")),
    );
  });
  const nodes = boxes.map((box) => {
    const kind = box.word ? "finished" : box.column > 0 && box.outcome;
    const value = box.word ? t("word") : box.column ? resultOf(box) : t("now");
    return h(
      "g",
      {
        class: ["node", kind, box.has_more_moves && "cut"],
        transform: `translate(${box.x} ${box.y})`,
        onclick: () => goTo(box.fragment),
      },
      h("rect", { width: box.width, height: HEIGHT, rx: box.word ? 0 : 8 }),
      h("text", { x: box.width / 2, y: 18, translate: "no" }, box.label),
      h("text", { x: box.width / 2, y: 33, class: "value" }, value),
    );
  });
  const label = tn(
    "A map of {count} position. The table of moves gives the same results.",
    "A map of {count} positions. The table of moves gives the same results.",
    boxes.length,
  );
  const picture = { class: "graph", width, height, role: "img", "aria-label": label };
  return [
    scroller(t("Map of the game"), h("svg", picture, ARROWHEAD, edges, nodes)),
    small(
      t(
        "Choose a box to go there. Each says what happens to whoever plays those letters; a grey box is a finished word. Letters with the same future share a box.",
      ),
      boxes.some((each) => each.has_more_moves) && [" ", t("A dashed box has more moves.")],
    ),
  ];
}
