import { catalog } from "../api.js";
import { announce, fill, h, linkButton, own, table } from "../dom.js";
import { explorerHeading, panel } from "../parts/explorer.js";
import { linked } from "../parts/explorer-links.js";
import * as forms from "../parts/forms.js";
import { board, smallBoard } from "../parts/letters.js";
import { percent } from "../text.js";
import { number, t } from "../translation.js";

const { field, row, textInput } = forms;
const [USUAL_SECONDS, MOST_SECONDS] = [2, 20];

export async function show(main) {
  const study = panel("hangman");
  const form = h(
    "form",
    {
      onsubmit: resubmit,
      onchange: (event) => event.target.type !== "text" && form.requestSubmit(),
    },
    row(
      field(
        t("The word so far"),
        textInput("pattern", { value: "_a__", required: true, maxlength: 256, class: "pattern" }),
        t("Write each blank as _ or -, as in _ a _ _ or -a--."),
      ),
      field(t("Letters that missed"), textInput("missed", { maxlength: 128 })),
    ),
    row(forms.wordsField(await catalog(), { ownOnly: true }), forms.livesField()),
  );
  const link = await linked(form, {
    fresh: { words: "american-standard" },
    answer: () => ask(USUAL_SECONDS),
  });
  form.append(forms.actions(forms.submit(t("Find the best guess")), link.copyButton), link.copied);

  function resubmit(event) {
    event?.preventDefault();
    link.step();
    ask(USUAL_SECONDS, !event || Boolean(event.submitter));
  }

  function goTo({ pattern, missed }) {
    forms.restore(form, { pattern, missed });
    resubmit();
  }

  function letterRow(each, total) {
    const answer = (family) =>
      h(
        "li",
        {},
        linkButton([smallBoard(family.pattern), ` (${number(family.words)})`], () => goTo(family)),
      );
    const share = each.chance === null ? "…" : percent(each.chance);
    const chance = each.proven === false ? t("at least {share}", { share }) : share;
    return [
      h(
        "details",
        { class: "answers", "aria-label": each.letter },
        h("summary", { "data-focus": each.letter }, h("b", {}, each.letter)),
        h("ul", {}, each.answers.map(answer)),
      ),
      percent(each.words / total, 0),
      [chance, h("span", { class: "bar", "--share": each.chance ?? 0 })],
    ];
  }

  function report(found) {
    const { candidates, letters, words } = found;
    const isOpen = letters.some((each) => each.proven === false);
    return [
      h("div", { class: "stage" }, board(found.pattern)),
      h("p", { class: "verdict" }, found.advice),
      h("p", { class: "advice" }, found.summary),
      letters.length > 0 &&
        found.lives_left > 0 && [
          table(
            t("Letters"),
            [t("Letter"), `>${t("Chance of a hit")}`, `>${t("Chance to win")}`],
            letters.map((each) => letterRow(each, candidates)),
          ),
          h(
            "small",
            {},
            t(
              "The chances are for a player who goes on as well as can be, when each word that fits is as likely as any other. Open a letter to see where it could land, and in how many words.",
            ),
          ),
        ],
      isOpen &&
        h(
          "p",
          { class: "doubt" },
          t("“At least” marks a chance that there was no time to work out exactly."),
          " ",
          linkButton(t("Think longer"), () => ask(MOST_SECONDS)),
        ),
      words.length > 0 && [
        h(
          "h2",
          {},
          candidates > words.length
            ? t("The {count} commonest words that fit", { count: words.length })
            : t("The words that fit"),
        ),
        h(
          "ul",
          { class: "columns" },
          words.map((word) => h("li", {}, own(word, found.language))),
        ),
      ],
    ];
  }

  async function ask(seconds, isToBeSeen = false) {
    const question = { pattern: "", ...forms.valuesOf(form), time_limit: seconds };
    const first = await study.ask(question, report);
    if (isToBeSeen) study.element.scrollIntoView({ block: first ? "start" : "nearest" });
    const found = first && (await study.ask({ ...question, chances: true }, report));
    if (found) announce(`${found.advice} ${found.summary}`);
  }

  fill(
    main,
    explorerHeading(
      "hangman",
      t("Stuck in a game of Hangman? Write what you know, and see which letter to try next."),
    ),
    link.around(form, study.element),
  );
  await link.read();
}
