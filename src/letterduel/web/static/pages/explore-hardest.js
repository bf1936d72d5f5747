import { catalog } from "../api.js";
import { announce, fill, h, linkButton, own, table } from "../dom.js";
import { explorerHeading, panel } from "../parts/explorer.js";
import { linked } from "../parts/explorer-links.js";
import * as forms from "../parts/forms.js";
import { percent } from "../text.js";
import { number, t, tn } from "../translation.js";

const { row } = forms;

const total = (cells) => cells.reduce((sum, cell) => sum + cell.words, 0);

/** Pairs of a value and the cells that have it, the least first. */
const groupedBy = (key, cells) =>
  [...new Set(cells.map((cell) => cell[key]))]
    .sort((a, b) => a - b)
    .map((value) => [value, cells.filter((cell) => cell[key] === value)]);

const bar = (share, kind) => h("span", { class: ["measure", kind], "--share": share });

function chart(title, headings, rows, note) {
  return h(
    "section",
    { class: "chart" },
    h("h2", {}, title),
    table(title, headings, rows),
    h("small", {}, note),
  );
}

function byMisses(cells, lives) {
  const groups = groupedBy("misses", cells);
  const most = Math.max(...groups.map(([, group]) => total(group)));
  const line = ([misses, group]) => {
    const [kind, result] = misses < lives ? ["win", t("found")] : ["loss", t("lost")];
    return [
      misses,
      number(total(group)),
      h("span", { class: kind }, result),
      bar(total(group) / most, kind),
    ];
  };
  return chart(
    t("How many misses the words take"),
    [`>${t("Misses")}`, `>${t("Words")}`, t("Result"), t("How many")],
    groups.map(line),
    t("The computer plays on after its last life, to see how many misses a word takes in all."),
  );
}

function byLength(cells, lives, choose) {
  const line = ([length, group]) => {
    const share = total(group.filter((cell) => cell.misses < lives)) / total(group);
    return [
      linkButton(tn("{count} letter", "{count} letters", length), () => choose(length)),
      number(total(group)),
      percent(share),
      bar(share, "win"),
    ];
  };
  const groups = groupedBy("length", cells);
  return (
    groups.length > 1 &&
    chart(
      t("How often it wins, by length"),
      [t("Length"), `>${t("Words")}`, `>${t("Found")}`, t("How often")],
      groups.map(line),
      t("Choose a length to see only its words."),
    )
  );
}

export async function show(main) {
  const offer = await catalog();
  const result = panel("hardest");
  const guessers = offer.guessers.filter((each) => offer.quick_guessers.includes(each.name));
  const form = h(
    "form",
    { onchange: resubmit, onsubmit: resubmit },
    row(forms.wordsField(offer, { ownOnly: true }), forms.lengthField()),
    forms.checkbox("common", t("Only common words")),
    forms.more(
      t("More"),
      row(
        forms.choice(t("How the computer guesses"), "guesser", guessers, "greedy"),
        forms.livesField(),
      ),
    ),
    h("button", { hidden: true }),
  );
  const link = await linked(form, { fresh: { common: true }, answer: ask });

  function resubmit(event) {
    event?.preventDefault();
    if (!form.reportValidity()) return;
    link.step();
    ask();
  }

  function chooseLength(length) {
    forms.restore(form, { length });
    resubmit();
    form.scrollIntoView();
  }

  function ask() {
    const question = { lives: 6, ...forms.valuesOf(form) };
    result.ask(question, ({ words, wins, hardest, language, chart: cells }) => {
      const verdict = tn(
        "With {count} life, the computer finds {wins} of {words} words: {share}.",
        "With {count} lives, the computer finds {wins} of {words} words: {share}.",
        question.lives,
        { wins, words, share: percent(wins / words) },
      );
      announce(verdict);
      return [
        h("p", { class: "verdict" }, verdict),
        h("h2", {}, t("The hardest words")),
        table(
          t("The hardest words"),
          [t("Word"), `>${t("Misses")}`, `>${t("Guesses")}`],
          hardest.map((each) => [own(each.word, language), each.misses, each.guesses]),
        ),
        byMisses(cells, question.lives),
        byLength(cells, question.lives, chooseLength),
      ];
    });
  }

  fill(
    main,
    explorerHeading(
      "hardest",
      t("The computer plays Hangman against every word. See which words make it miss the most."),
    ),
    link.around(form, forms.actions(link.copyButton), link.copied, result.element),
  );
  await link.read();
}
