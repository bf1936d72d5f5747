// Puzzles and drills.

import { fill, h, heading, ruled } from "../dom.js";
import { actions } from "../parts/forms.js";
import { progress } from "../record.js";
import { t } from "../translation.js";

const ladder = ({ title, text, next }) =>
  h("li", {}, h("a", { href: `/practice/${next}` }, title), h("span", {}, text));

function drill({ title, text, next, rule, held }) {
  const words = Object.entries(held);
  const word = ([each, isHeld]) => h("li", { class: isHeld && "win" }, each, isHeld && " ✓");
  return h(
    "details",
    { class: "drill" },
    h(
      "summary",
      {},
      h("b", {}, title),
      " ",
      text,
      h("span", {
        class: "bar",
        "--share": words.filter(([, isHeld]) => isHeld).length / words.length,
      }),
    ),
    h("p", {}, rule),
    h("ul", { class: "columns", lang: "en" }, words.map(word)),
    actions(h("a", { class: "button primary", href: `/practice/${next}` }, t("Drill it"))),
  );
}

export async function show(main) {
  const { puzzles, drills } = await progress();
  fill(
    main,
    heading(
      t("Practice"),
      h("a", { href: "/daily" }, t("Daily games")),
      " · ",
      h("a", { href: "/record" }, t("Your record")),
    ),
    h("h2", {}, t("Puzzles")),
    h("p", {}, t("Just one move wins. Solve two in a row to move up a grade.")),
    ruled(puzzles.map(ladder)),
    h("h2", {}, t("Drills")),
    h(
      "p",
      {},
      t(
        "A few words are enough to win Ghost on familiar words every time. Learn them, and the computer tries every reply on you.",
      ),
    ),
    drills.map(drill),
  );
}
