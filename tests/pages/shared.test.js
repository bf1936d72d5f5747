import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { h, identified } = await load("shared/dom");
const { Form } = await load("shared/forms");
const { plainChoiceFields } = await load("shared/fields");
const { inAlphabeticalRows, neighbour } = await load("shared/keyboard");
const { bestVoice } = await load("shared/speech");
const { daysBefore } = await load("shared/days");
const { asQuery } = await load("shared/address");
const { sentence, spoken } = await load("shared/text");

const identityOf = (tag, content) => [...identified(content)].find(([, each]) => each === tag)[0];

test("an element keeps its identity when a sibling comes or a list grows", () => {
  const field = h("input");
  const page = (hasNote, items) => [hasNote && h("p"), items.map(() => h("li")), field];
  assert.equal(identityOf(field, page(false, [])), identityOf(field, page(true, [1, 2, 3])));
});

test("a key follows its element, and a repeated one loses no element", () => {
  const [a, b] = [h("li", { key: "a" }), h("li", { key: "b" })];
  assert.equal(identityOf(b, [a, b]), identityOf(b, [b]));
  assert.equal(identified([a, h("li", { key: "a" }), a]).size, 3);
});

test("zero is drawn, and what is absent is not", () => {
  assert.deepEqual([...identified([0, "", null, false, [undefined, "a"]]).values()], ["0", "a"]);
});

const fields = (form) => [
  form.select("role", "Role", Object.entries({ you: "You", head: "Head" })),
  form.when(form.valueAbove("role") === "head", () => form.text("shape", "Shape", { usual: "7" })),
  form.more("More", () => form.number("lives", "Lives", 1, 26, { usual: 6 })),
  form.checkbox("hints", "Hints", true),
];

test("a form's values are those of the controls on show", () => {
  assert.deepEqual(new Form(fields, { shape: "3" }).values, { role: "you", lives: 6, hints: true });
  const given = { role: "head", lives: "", hints: "false", other: "x" };
  assert.deepEqual(new Form(fields, given).values, { role: "head", shape: "7", hints: false });
});

test("a menu ignores what it does not offer, and a number knows its range", () => {
  const controlFor = (lives) => new Form(fields, { lives }).controls.get("lives");
  assert.equal(new Form(fields, { role: "nobody" }).values.role, "you");
  assert.deepEqual(
    ["1", "26", "0", "27", "2.5"].map((lives) => controlFor(lives).isOutOfRange),
    [false, false, true, true, true],
  );
  assert.equal(controlFor("many").value, "");
});

test("a folded section opens for an unusual value", () => {
  const isOpen = (given) => new Form(fields, given).draw()[2].attributes.open;
  assert.deepEqual([{}, { lives: 6 }, { lives: "9" }].map(isOpen), [false, false, true]);
});

test("a choice behind More is reached from a link and from the menu", () => {
  const choices = ["easy", "odd", "rare"].map((name) => ({ name, title: name, summary: "" }));
  const draw = (form) => plainChoiceFields(form, "level", "", choices, { easy: "Easy" }, "easy");
  const chosen = (level) => new Form(draw, { level }).values.level;
  assert.deepEqual([undefined, "more", "rare", "x"].map(chosen), ["easy", "odd", "rare", "easy"]);
});

test("alphabetical rows are as even as can be", () => {
  const lengths = (count) => inAlphabeticalRows([...Array(count)]).map((row) => row.length);
  assert.deepEqual([10, 11, 26].map(lengths), [[10], [6, 5], [9, 9, 8]]);
});

test("arrows wrap across rows, and stop at the keyboard's edges", () => {
  const rows = [[..."qwe"], [..."as"]];
  const moves = [
    ["e", 1, 0, "a"],
    ["e", 0, 1, "s"],
    ["s", 0, -1, "w"],
    ["q", -1, 0, "q"],
    ["a", 0, 1, "a"],
  ];
  for (const [from, across, down, to] of moves)
    assert.equal(neighbour(rows, from, across, down), to);
});

test("the best voice is the device's own, in the language's usual region", () => {
  const voice = (lang, localService) => ({ lang, localService, default: false });
  const voices = [
    voice("zh-HK", true),
    voice("zh-CN", false),
    voice("zh_CN", true),
    voice("iw_IL", true),
  ];
  assert.equal(bestVoice(voices, "zh"), voices[2]);
  assert.equal(bestVoice(voices, "he"), voices[3]);
  assert.equal(bestVoice(voices, "de"), undefined);
});

test("days, queries and sentences", () => {
  assert.equal(daysBefore("2028-03-01", 1), "2028-02-29");
  assert.equal(asQuery({ a: "x&y", b: null, c: false, d: undefined }), "?a=x%26y&c=false");
  assert.deepEqual(["über", "Why?"].map(sentence), ["Über.", "Why?"]);
  assert.equal(spoken("c_ t"), "c, blank, space, t");
});
