import { catalog } from "../api.js";
import { announce, fill, h, svg, table } from "../dom.js";
import { explorerHeading, panel, setLink } from "../parts/explorer.js";
import * as forms from "../parts/forms.js";
import { counted, number, percent } from "../text.js";

const { field, row } = forms;
const [LEFT, BOTTOM, WIDTH, CELL_HEIGHT] = [44, 40, 640, 15];

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Words by length and misses: the darker, the larger their share of that length. */
function chart(cells, lives) {
  const lengths = range(
    Math.min(...cells.map((cell) => cell.length)),
    Math.max(...cells.map((cell) => cell.length)),
  );
  const misses = range(0, Math.max(lives, ...cells.map((cell) => cell.misses)));
  const totals = new Map();
  for (const { length, words } of cells) totals.set(length, (totals.get(length) ?? 0) + words);
  const step = Math.min(60, (WIDTH - LEFT) / lengths.length);
  const floor = misses.length * CELL_HEIGHT;
  const x = (length) => LEFT + (length - lengths[0]) * step;
  const y = (count) => floor - (count + 1) * CELL_HEIGHT;
  const right = x(lengths.at(-1) + 1);

  const square = ({ length, misses: count, words }) =>
    svg(
      "rect",
      {
        class: count < lives ? "win" : "loss",
        x: x(length),
        y: y(count),
        width: step - 1.5,
        height: CELL_HEIGHT - 1.5,
        opacity: 0.12 + 0.88 * Math.sqrt(words / totals.get(length)),
      },
      svg(
        "title",
        {},
        `${counted(words, "word")} of ${counted(length, "letter")}: ${counted(count, "miss", "misses")}`,
      ),
    );
  const lost = cells.filter((cell) => cell.misses >= lives);
  const summary = lost.length
    ? `No word of over ${Math.max(...lost.map((cell) => cell.length))} letters is lost.`
    : "No word is lost.";
  const sparse = (values, most) =>
    values.filter((value) => value % Math.ceil(values.length / most) === 0);
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${floor + BOTTOM}`,
      role: "img",
      "aria-label": `Misses by length of word. ${summary}`,
    },
    cells.map(square),
    svg("path", { class: "limit", d: `M${LEFT} ${y(lives - 1) - 0.75}H${right}` }),
    svg("text", { x: right, y: y(lives - 1) - 6, "text-anchor": "end" }, "lost above this line"),
    sparse(lengths, 16).map((length) =>
      svg("text", { x: x(length) + step / 2, y: floor + 16, "text-anchor": "middle" }, length),
    ),
    sparse(misses, 12).map((count) =>
      svg("text", { x: LEFT - 6, y: y(count) + 12, "text-anchor": "end" }, count),
    ),
    svg(
      "text",
      { x: (LEFT + right) / 2, y: floor + 36, "text-anchor": "middle" },
      "letters in the word",
    ),
    svg(
      "text",
      { transform: `translate(13 ${floor / 2}) rotate(-90)`, "text-anchor": "middle" },
      "misses",
    ),
  );
}

export async function show(main) {
  const offer = await catalog();
  const result = panel("hardest");
  const guessers = offer.guessers.filter((each) => offer.quick_guessers.includes(each.name));
  const form = h(
    "form",
    { onchange: ask, onsubmit: ask },
    row(
      forms.choice("Guesser", "guesser", guessers, "greedy"),
      forms.wordsField(offer, { ownOnly: true }),
    ),
    row(
      forms.livesField(),
      field("Length", forms.numberInput("length", 1, 64, { placeholder: "Any" })),
    ),
    forms.checkbox("common", "Only common words"),
    h("button", { hidden: true }),
  );

  function ask(event) {
    event?.preventDefault();
    const question = forms.valuesOf(form);
    setLink(question);
    result.ask(question, ({ words, wins, hardest, chart: cells }) => {
      const verdict = `It finds ${number(wins)} of ${counted(words, "word")}: ${percent(wins / words)}.`;
      announce(verdict);
      return [
        h("p", { class: "verdict" }, verdict),
        chart(cells, question.lives ?? 6),
        h(
          "small",
          {},
          "The stronger the colour, the larger the share of the words of that length.",
        ),
        h("h2", {}, "The hardest words"),
        table(
          "The hardest words",
          ["Word", ">Misses", ">Guesses"],
          hardest.map((each) => [each.word, each.misses, each.guesses]),
        ),
      ];
    });
  }

  forms.restore(form, forms.query());
  fill(main, explorerHeading("hardest"), form, result.element);
  ask();
}
