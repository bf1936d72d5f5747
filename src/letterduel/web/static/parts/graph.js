// A small game graph, in columns by distance from its first position.

import { h, scroller, svg } from "../dom.js";
import { resultOf } from "../text.js";
import { t, tn } from "../translation.js";

const [ROW, HEIGHT, GAP, LETTER, MARGIN] = [60, 40, 46, 9, 30];
const LONGEST_LABEL = 18;

const labelOf = ({ word, fragment }) => {
  const letters = [...(word ?? (fragment || t("start")))];
  return letters.length > LONGEST_LABEL
    ? `…${letters.slice(-LONGEST_LABEL).join("")}`
    : letters.join("");
};

/** Each position sits level with the first that it discovered, so a tree's lines never cross. */
function layOut(positions, edges) {
  const nodes = new Map(positions.map((each) => [each.fragment, { ...each, children: [] }]));
  const root = nodes.get(positions[0].fragment);
  root.column = 0;
  for (const edge of edges) {
    const [tail, head] = [nodes.get(edge.tail), nodes.get(edge.head)];
    if (head.column !== undefined) continue;
    head.column = tail.column + 1;
    tail.children.push(head);
  }
  const widths = [];
  let rows = 0;
  (function place(node) {
    node.width = Math.max(76, [...labelOf(node)].length * LETTER + 20);
    widths[node.column] = Math.max(widths[node.column] ?? 0, node.width);
    node.y = MARGIN + rows * ROW;
    if (node.children.length) node.children.forEach(place);
    else rows += 1;
  })(root);
  const left = (column) => widths.slice(0, column).reduce((sum, width) => sum + width + GAP, 4);
  for (const node of nodes.values()) node.x = left(node.column);
  return { nodes, width: left(widths.length), height: MARGIN + rows * ROW };
}

function curve(tail, head) {
  if (head.column > tail.column) {
    const [x1, y1, x2, y2] = [
      tail.x + tail.width,
      tail.y + HEIGHT / 2,
      head.x - 2,
      head.y + HEIGHT / 2,
    ];
    return `M${x1} ${y1}C${x1 + GAP / 2} ${y1} ${x2 - GAP / 2} ${y2} ${x2} ${y2}`;
  }
  const [x1, x2] = [tail.x + tail.width / 2 + 12, head.x + head.width / 2 - 12];
  const top = Math.min(tail.y, head.y) - (tail === head ? ROW - HEIGHT : MARGIN);
  return `M${x1} ${tail.y}C${x1} ${top} ${x2} ${top} ${x2} ${head.y - 2}`;
}

export function gameGraph({ positions, edges }, goTo) {
  if (!positions.length)
    return h(
      "p",
      { class: "muted" },
      t("There are too many ways to go on to draw them. Play a few more letters."),
    );
  const { nodes, width, height } = layOut(positions, edges);

  function edge({ tail, head, moves }) {
    const wins = nodes.get(head).outcome === "win";
    const d = curve(nodes.get(tail), nodes.get(head));
    return svg(
      "path",
      { d, class: ["edge", wins && "winning"], "marker-end": "url(#arrow)" },
      svg("title", { translate: "no" }, moves.join(", ")),
    );
  }

  const box = (node) =>
    svg(
      "g",
      {
        class: [
          "node",
          node.word ? "finished" : node.column > 0 && node.outcome,
          node.has_more_moves && "cut",
        ],
        transform: `translate(${node.x} ${node.y})`,
        onclick: () => goTo(node.fragment),
      },
      svg("rect", { width: node.width, height: HEIGHT, rx: node.word ? 0 : 8 }),
      svg("text", { x: node.width / 2, y: 18, translate: "no" }, labelOf(node)),
      svg(
        "text",
        { x: node.width / 2, y: 33, class: "value" },
        node.word ? t("word") : node.column ? resultOf(node) : t("now"),
      ),
    );

  const arrow = svg(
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
    svg("path", { d: "M0 0l8 4-8 4z" }),
  );
  const label = tn(
    "A map of {count} position. The table of moves gives the same results.",
    "A map of {count} positions. The table of moves gives the same results.",
    positions.length,
  );
  return [
    scroller(
      t("Map of the game"),
      svg(
        "svg",
        { class: "graph", width, height, role: "img", "aria-label": label },
        arrow,
        edges.map(edge),
        [...nodes.values()].map(box),
      ),
    ),
    h(
      "small",
      {},
      t(
        "Choose a box to go there. Each says what happens to whoever plays those letters; a grey box is a finished word. Letters with the same future share a box.",
      ),
      positions.some((each) => each.has_more_moves) && [" ", t("A dashed box has more moves.")],
    ),
  ];
}
