// Where a small game graph's boxes and arrows go: in columns, by distance from its first position.

import { t } from "../shared/translation.js";

export const HEIGHT = 40;
const [ROW, GAP, LETTER, MARGIN] = [60, 46, 9, 30];
const LONGEST_LABEL = 18;

/** @typedef {Api.GraphNode & { label: string, column: number, x: number, y: number, width: number }} Box */

function boxFor(/** @type {Api.GraphNode} */ position) {
  const letters = [...(position.word ?? (position.fragment || t("start")))];
  const label =
    (letters.length > LONGEST_LABEL ? "…" : "") + letters.slice(-LONGEST_LABEL).join("");
  const width = Math.max(76, [...label].length * LETTER + 20);
  return { ...position, label, width, column: 0, x: 0, y: 0 };
}

/** Each position sits level with the first that it discovered, so a tree's lines never cross. */
export function layOut(/** @type {Api.GraphView} */ { positions, edges }) {
  const boxes = positions.map(boxFor);
  const places = new Map(positions.map(({ fragment }, at) => [fragment, at]));
  const arrows = edges.map(({ tail, head, moves }) => ({
    tail: boxes[places.get(tail) ?? 0],
    head: boxes[places.get(head) ?? 0],
    moves,
  }));
  /** @type {Map<Box, Box[]>} */
  const children = new Map([[boxes[0], []]]);
  for (const { tail, head } of arrows) {
    if (children.has(head)) continue;
    children.set(head, []).get(tail)?.push(head);
    head.column = tail.column + 1;
  }
  /** @type {number[]} */
  const widths = [];
  let rows = 0;
  function place(/** @type {Box} */ box) {
    widths[box.column] = Math.max(widths[box.column] ?? 0, box.width);
    box.y = MARGIN + rows * ROW;
    const next = children.get(box) ?? [];
    next.forEach(place);
    if (!next.length) rows += 1;
  }
  place(boxes[0]);
  const left = (/** @type {number} */ column) =>
    widths.slice(0, column).reduce((sum, width) => sum + width + GAP, 4);
  for (const box of boxes) box.x = left(box.column);
  return { boxes, arrows, width: left(widths.length), height: MARGIN + rows * ROW };
}

/** @type {(tail: Box, head: Box) => string} An SVG path. */
export function curve(tail, head) {
  if (head.column > tail.column) {
    const [x1, y1] = [tail.x + tail.width, tail.y + HEIGHT / 2];
    const [x2, y2] = [head.x - 2, head.y + HEIGHT / 2];
    return `M${x1} ${y1}C${x1 + GAP / 2} ${y1} ${x2 - GAP / 2} ${y2} ${x2} ${y2}`;
  }
  const [x1, x2] = [tail.x + tail.width / 2 + 12, head.x + head.width / 2 - 12];
  const top = Math.min(tail.y, head.y) - (tail === head ? ROW - HEIGHT : MARGIN);
  return `M${x1} ${tail.y}C${x1} ${top} ${x2} ${top} ${x2} ${head.y - 2}`;
}
