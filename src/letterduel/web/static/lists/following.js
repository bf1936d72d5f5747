// What becomes of a lesson when its list is edited. Words that have been played stay as they were,
// and so do the scores that they brought.

import { MOST_LESSON_WORDS } from "../shared/limits.js";

/** @typedef {Memory["lessons"]} KeptLesson */

const keyOf = (/** @type {Api.WordRow} */ row) => row.word.toLowerCase();

/**
 * The lesson as it should now be, and then what to settle for if its moves no longer fit.
 * @param {KeptLesson} kept
 * @param {Api.ListTable} table
 * @param {boolean} isWordOver
 * @returns {KeptLesson[]}
 */
export function afterEdit(kept, table, isWordOver) {
  const { lesson, count = lesson.rows.length, ids = [] } = kept;
  const { showsClues = lesson.rows.some((row) => row.clue) } = kept;
  const fresh = (table.rows ?? []).map(({ id = null, word, clue }) => ({
    id,
    word,
    clue: showsClues ? clue : "",
  }));
  const old = lesson.rows.map((row, at) => ({
    ...row,
    id: ids[at] ?? fresh.find((each) => keyOf(each) === keyOf(row))?.id ?? null,
  }));
  const now = (/** @type {(typeof old)[0]} */ row) =>
    table.rows ? fresh.find(({ id }) => id === row.id) : row;

  const start = lesson.moves.findLastIndex(({ act }) => act === "next") + 1;
  const played = lesson.moves.filter(({ act }) => act === "next").length + Number(isWordOver);
  const rows = old.slice(0, played);
  const taken = new Set(rows.map(keyOf));
  const others = fresh
    .filter(({ id }) => !old.some((row) => row.id === id))
    .map((row) => ({ row, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ row }) => row);
  const coming = old.slice(played).map((row) => now(row) ?? others.pop());
  for (const row of [...coming, ...others]) {
    if (rows.length >= (count ?? MOST_LESSON_WORDS)) break;
    if (!row || taken.has(keyOf(row))) continue;
    rows.push(row);
    taken.add(keyOf(row));
  }

  const unbegun = isWordOver ? lesson.moves : lesson.moves.slice(0, start);
  const moves = rows[played]?.id === old[played]?.id ? lesson.moves : unbegun;
  const letters = { language: table.language ?? null, strict_accents: !!table.strict_accents };
  const plain = rows.map(({ word, clue }) => ({ word, clue }));
  return [{ ...letters, moves }, { ...letters, moves: unbegun }, { moves: unbegun }].map(
    (change) => ({
      count,
      showsClues,
      edits: table.edits,
      ids: rows.map(({ id }) => id),
      lesson: { ...lesson, rows: plain, ...change },
    }),
  );
}
