// Rows on the clipboard, as a spreadsheet or a text editor puts them there.

/** A spreadsheet quotes a cell that has a line break in it. */
const CELL = /(?:"((?:[^"]|"")*\n(?:[^"]|"")*)"|([^\t\n]*))(\t|\n)/g;

/** @type {(text: string) => string[][]} Each row's cells, parted by tabs. */
export function pastedRows(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`.matchAll(
    CELL,
  )) {
    rows[rows.length - 1].push((plain ?? quoted.replaceAll('""', '"')).replace(/\s+/g, " ").trim());
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** @type {(rows: string[][]) => Api.TableRow[]} Lines such as "der Hund; the dog" have clues too. */
export function asEntries(rows) {
  const filled = rows.filter((cells) => cells.some(Boolean));
  const hasSemicolons = filled.every((cells) => cells.length === 1 && cells[0].includes(";"));
  return filled
    .map((cells) => (hasSemicolons ? cells[0].split(/\s*;\s*(.*)/) : cells))
    .map(([word, ...others]) => ({ word, clue: others.filter(Boolean).join("; ") }));
}
