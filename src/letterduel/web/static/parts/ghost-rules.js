// The fields that say which game of Ghost is meant.

import { h } from "../dom.js";
import {
  checkbox,
  choice,
  field,
  numberInput,
  row,
  select,
  textInput,
  wordsField,
} from "./forms.js";
import { t } from "../translation.js";

const PATTERN = "a pattern";
const GRAMMAR = "a grammar";
const COMPOUNDS = "compounds";

export function ghostRules(catalog, options = {}) {
  const others = [
    [COMPOUNDS, t("German compounds")],
    [PATTERN, t("A pattern…")],
    [GRAMMAR, t("A grammar…")],
  ];
  const words = wordsField(catalog, { ...options, others });
  const pattern = row(
    field(
      t("Pattern"),
      textInput("regex", { value: "a(ba|c)*b", class: "code", maxlength: 10000, dir: "ltr" }),
      t(
        "Only what matches is a word. Both a|b and a∪b mean “a or b”, a* means “any number of a, even none”, and brackets make a group: (c|b)at is cat or bat.",
      ),
    ),
    field(
      t("Alphabet"),
      textInput("alphabet", { placeholder: t("such as a-z") }),
      t("Needed only if the pattern has a . for “any letter”, or [^…]."),
    ),
  );
  const rulesBox = {
    name: "grammar",
    rows: 3,
    class: "code",
    maxlength: 10000,
    dir: "ltr",
    spellcheck: "false",
    autocapitalize: "none",
  };
  const grammar = row(
    field(
      t("Grammar"),
      h("textarea", rulesBox, "S -> a S b | S S | c c"),
      t(
        "One rule on each line. A capital stands for any one of its alternatives, which | parts, and ε is nothing. The words are all that the first rule can make.",
      ),
    ),
  );
  const counts = [
    ["2", t("Two nouns")],
    ["2-3", t("Two or three")],
    ["2-", t("Two or more")],
  ];
  const compounds = row(field(t("Joined from"), select("compounds", counts)));
  const familiar = checkbox("familiar", t("Only familiar words end a round"), true);
  const source = words.querySelector("select");
  const reveal = () => {
    pattern.hidden = source.value !== PATTERN;
    compounds.hidden = source.value !== COMPOUNDS;
    grammar.hidden = source.value !== GRAMMAR;
    familiar.hidden = !(pattern.hidden && grammar.hidden && compounds.hidden);
  };
  source.addEventListener("change", reveal);
  reveal();
  const variant = choice(t("Variant"), "variant", catalog.variants, "ghost");
  const rules = [
    ["standard", t("As the variant says")],
    ["prefix", t("Always at the start of a word")],
  ];
  return {
    variant,
    usual: h("div", {}, row(variant, words), pattern, grammar, compounds, familiar),
    rare: row(
      field(
        t("Shortest word"),
        numberInput("min_length", 1, 64),
        t("By default 4; 1 in a pattern."),
      ),
      field(t("Where the letters must fit"), select("rule", rules)),
    ),
  };
}

/** A form's values as the API takes them. */
export function asRules({ words, ...others }) {
  if (words === PATTERN) return { regex: "", ...others };
  if (words === GRAMMAR) return { grammar: "", ...others };
  return { words: words === COMPOUNDS ? "german-common-nouns" : words, ...others };
}

/** The form's values for a link that leaves the kind of words unsaid. */
export function asFields(values) {
  const words = values.regex ? PATTERN : values.grammar ? GRAMMAR : values.compounds && COMPOUNDS;
  if (values.compounds && values.words === "german-common-nouns") return { ...values, words };
  return words ? { words, ...values } : values;
}
