// The fields that say which game of Ghost is meant.

import { row } from "../shared/elements.js";
import { choiceField, wordsField } from "../shared/fields.js";
import { LONGEST_PATTERN, MOST_LETTERS } from "../shared/limits.js";
import { t } from "../shared/translation.js";

/** @import { Form } from "../shared/forms.js" */

const PATTERN = "a pattern";
const GRAMMAR = "a grammar";
const COMPOUNDS = "compounds";
const NOUNS = "german-common-nouns";
const CODE = { class: "code", maxlength: LONGEST_PATTERN, dir: "ltr" };

/** @type {(form: Form, catalog: Api.Catalog) => Tag} */
export const variantField = (form, catalog) =>
  choiceField(form, "variant", t("Variant"), catalog.variants, "ghost");

/**
 * @param {Form} form
 * @param {Api.Catalog} catalog
 * @param {import("../shared/fields.js").WordsOnOffer} offer
 * @param {Content} [beside] What shares the first row.
 */
export function wordsFields(form, catalog, offer, beside) {
  const others = Object.entries({
    [COMPOUNDS]: t("German compounds"),
    [PATTERN]: t("A pattern…"),
    [GRAMMAR]: t("A grammar…"),
  });
  /** @type {Choice[]} */
  const counts = [
    ["2", t("Two nouns")],
    ["2-3", t("Two or three")],
    ["2-", t("Two or more")],
  ];
  const first = row(beside, wordsField(form, catalog, { ...offer, others }));
  const words = form.valueAbove("words");
  return [
    first,
    form.when(words === PATTERN, () =>
      row(
        form.text("regex", t("Pattern"), {
          ...CODE,
          usual: "a(ba|c)*b",
          help: t(
            "Only what matches is a word. Both a|b and a∪b mean “a or b”, a* means “any number of a, even none”, and brackets make a group: (c|b)at is cat or bat.",
          ),
        }),
        form.text("alphabet", t("Alphabet"), {
          placeholder: t("such as a-z"),
          help: t("Needed only if the pattern has a . for “any letter”, or [^…]."),
        }),
      ),
    ),
    form.when(words === GRAMMAR, () =>
      row(
        form.text("grammar", t("Grammar"), {
          ...CODE,
          rows: 3,
          usual: "S -> a S b | S S | c c",
          help: t(
            "One rule on each line. A capital stands for any one of its alternatives, which | parts, and ε is nothing. The words are all that the first rule can make.",
          ),
        }),
      ),
    ),
    form.when(words === COMPOUNDS, () => row(form.select("compounds", t("Joined from"), counts))),
    form.when(!others.some(([name]) => name === words), () =>
      form.checkbox("familiar", t("Only familiar words end a round"), true),
    ),
  ];
}

export function rareFields(/** @type {Form} */ form) {
  const rules = { standard: t("As the variant says"), prefix: t("Always at the start of a word") };
  const help = t("By default 4; 1 in a pattern.");
  return row(
    form.number("min_length", t("Shortest word"), 1, MOST_LETTERS, { help }),
    form.select("rule", t("Where the letters must fit"), Object.entries(rules)),
  );
}

/** @type {(values: Record<string, any>) => Api.GhostRules} A form's values as the API takes them. */
export function asRules({ words, ...others }) {
  if (words === PATTERN) return { regex: "", ...others };
  if (words === GRAMMAR) return { grammar: "", ...others };
  return { words: words === COMPOUNDS ? NOUNS : words, ...others };
}

/** The form's values for a link that leaves the kind of words unsaid. */
export function asFields(/** @type {Record<string, string>} */ values) {
  const words = values.regex ? PATTERN : values.grammar ? GRAMMAR : values.compounds && COMPOUNDS;
  if (values.compounds && values.words === NOUNS) return { ...values, words };
  return words ? { words, ...values } : values;
}
