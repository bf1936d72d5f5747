// Puzzles and drills.

import { h } from "../shared/dom.js";
import { actions, heading, link, row, small } from "../shared/elements.js";
import { t } from "../shared/translation.js";
import { ways } from "../shared/ways.js";
import { chosenLanguage, inLanguage, languageField } from "./language.js";
import { progress } from "./record.js";

function drill(/** @type {Api.Course} */ { title, text, next, rule, held, language }) {
  const words = Object.entries(held ?? {});
  const share = words.filter(([, isHeld]) => isHeld).length / words.length;
  const bar = h("span", { class: "bar", "--share": share });
  return h(
    "details",
    { class: "drill" },
    h("summary", {}, h("b", {}, title), " ", small(text), bar),
    h("p", {}, rule),
    h(
      "ul",
      { class: "columns", lang: language },
      words.map(([word, isHeld]) => h("li", { class: isHeld && "win" }, word, isHeld && " ✓")),
    ),
    actions(link(`/practice/${next}`, t("Drill it"), "button primary")),
  );
}

/** @type {Opener} */
export async function open() {
  const language = chosenLanguage();
  const { puzzles, drills } = await progress({ language });
  const draw = () => [
    heading(
      t("Practice"),
      link(inLanguage("/daily", language), t("Daily games")),
      " · ",
      link("/record", t("Your record")),
    ),
    h("h2", {}, t("Puzzles")),
    h("p", {}, t("Just one move wins. Solve two in a row to move up a grade.")),
    ways(
      puzzles.map(({ title, text, next, game }) => ({
        control: link(`/practice/${next}`, title),
        about: text,
        game,
      })),
    ),
    drills.length > 0 && [
      h("h2", {}, t("Drills")),
      h(
        "p",
        {},
        t(
          "A few words are enough to win Ghost on familiar words every time. Learn them, and the computer tries every reply on you.",
        ),
      ),
      drills.map(drill),
    ],
    row(languageField("/practice", language)),
  ];
  return { draw, kind: "menu" };
}
