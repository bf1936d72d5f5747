import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { placeName, withLetter } = await load("games/fragment");
const { asShape } = await load("games/shape");
const { asFields, asRules } = await load("games/ghost-rules");
const { drawing } = await load("games/drawings");
const { layOut } = await load("explore/layout");
const { isKept } = await load("explore/links");
const { hardWords, keepingUnchanged } = await load("homework/marks");

test("a letter goes into its slot, counted in letters and not in code units", () => {
  assert.equal(withLetter("𝒂b", { at: 1, is_reversed: false }, "x"), "𝒂xb");
  assert.equal(withLetter("abc", { at: 3, is_reversed: true }, "x"), "cbax");
  assert.equal(placeName("abc", { at: 1, is_reversed: true }), "Between c and b");
});

test("a shape is read from counts, or refused with advice", () => {
  assert.deepEqual(["3", "3 2", "2-1", "1,2"].map(asShape), ["___", "___ __", "__-_", "_ __"]);
  for (const typed of ["", "0", "garden", "3 0"]) assert.throws(() => asShape(typed), /type 6/);
  assert.throws(() => asShape("60 5"), /too long/);
});

test("the rules in a link come back as the same rules", () => {
  const all = [
    { words: "british" },
    { regex: "a*b" },
    { grammar: "S -> a" },
    { words: "german-common-nouns", compounds: "2" },
  ];
  for (const rules of all) assert.deepEqual(asRules(asFields(rules)), rules);
});

test("the gallows is whole at the last miss and not before, for any number of lives", () => {
  const isWhole = (lives, left) =>
    drawing("gallows", lives, left)
      .children.flat()
      .every((stroke) => stroke.attributes.class.includes("drawn"));
  for (let lives = 1; lives <= 26; lives++)
    assert.deepEqual([isWhole(lives, 1), isWhole(lives, 0)], [false, true]);
});

test("a map's boxes stand in columns by distance, and never overlap", () => {
  const positions = ["", "a", "b", "ab", "ac"].map((fragment) => ({ fragment, word: null }));
  const edges = [">a", ">b", "a>ab", "a>ac", "b>ab", "ab>a"].map((edge) => {
    const [tail, head] = edge.split(">");
    return { tail, head };
  });
  const { boxes, arrows } = layOut({ positions, edges });
  assert.deepEqual(
    boxes.map((box) => box.column),
    [0, 1, 1, 2, 2],
  );
  assert.equal(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size, 5);
  assert.equal(arrows.length, 6);
});

test("a link's setting is kept only if its control says the same", () => {
  const shown = (value, more) => ({ value, isShown: true, ...more });
  assert.ok(isKept(shown(4), "04"));
  assert.ok(isKept(shown(true, { isShown: false }), "false"));
  assert.ok(!isKept(shown(true, { isShown: false }), "true"));
  assert.ok(!isKept(shown(99, { isOutOfRange: true }), "99"));
  assert.ok(!isKept(shown(""), "many"));
});

test("hard words are those missed most often, and never one that nobody played", () => {
  const counts = { easy: [3, 3], unplayed: [0, 0], half: [2, 4], once: [0, 1], always: [0, 4] };
  const words = Object.entries(counts).map(([word, [found_at_once, played]]) => ({
    word,
    found_at_once,
    played,
  }));
  assert.deepEqual(
    hardWords(words).map(({ word }) => word),
    ["always", "once", "half"],
  );
});

test("only the pupils whose work has changed are new at a second look", () => {
  const look = (...played) => ({ pupils: played.map((each, id) => ({ id, played: each })) });
  const old = look(1, 1);
  const { pupils } = keepingUnchanged(look(1, 2, 0), old);
  assert.equal(pupils[0], old.pupils[0]);
  assert.deepEqual(pupils, look(1, 2, 0).pupils);
});

test("a graph parts what a guess gave away from its luck, and passes over the unknown", async () => {
  const { stretches } = await load("review/graph");
  const positions = [
    { chance: 0.8 },
    { chosen: 0.5, chance: 0.6, verdict: "mistake" },
    {},
    { chance: 1 },
  ];
  assert.deepEqual(
    stretches(positions).map(({ kind, to }) => [kind, ...to]),
    [
      ["mistake", 0.5, 0.5],
      ["luck", 1, 0.6],
      ["choice", 3, 1],
    ],
  );
});

test("a lesson that follows its list keeps its length, and starts afresh on another word", async () => {
  const { afterEdit } = await load("lists/following");
  const rows = (words) => words.map((word) => ({ id: word, word, clue: `about ${word}` }));
  const moves = [{ act: "next" }, { act: "guess", text: "d" }];
  const kept = { lesson: { rows: [{ word: "cat" }, { word: "dog" }], moves } };
  const after = (words, isWordOver) => afterEdit(kept, { rows: rows(words) }, isWordOver)[0].lesson;
  const plain = (lesson) => [
    lesson.rows.map(({ word, clue }) => word + (clue ?? "")),
    lesson.moves,
  ];
  assert.deepEqual(plain(after(["cat", "dog", "owl"], false)), [["cat", "dog"], moves]);
  assert.deepEqual(plain(after(["cat", "owl"], false)), [["cat", "owl"], moves.slice(0, 1)]);
  assert.deepEqual(plain(after(["cat", "owl"], true)), [["cat", "dog"], moves]);
});
