// A question lives in the page's link. A link is followed exactly, or the page says why it is not.

import { load } from "../api.js";
import { fill, h, linkButton } from "../dom.js";
import { tokenFor } from "../memory.js";
import { followQuery, here, setAddress } from "../navigation.js";
import { restoreAfresh, valuesOf } from "./forms.js";
import { asFields } from "./ghost-rules.js";
import { shareBox } from "./share.js";
import { t } from "../translation.js";

const STEP = "at";

/** The explorer's page for a fragment, under rules as the API gives them. */
export function ghostLink(rules, fragment) {
  const settings = Object.entries(rules).filter(([, value]) => value !== null);
  return `/explore/ghost?${new URLSearchParams(fragment ? [...settings, [STEP, fragment]] : settings)}`;
}

/** Whether the form now says what the link does. */
function isKept(form, name, value) {
  const control = form.elements.namedItem(name);
  const kept = valuesOf(form)[name];
  if (kept === undefined) return value === "" || (control.type === "checkbox" && value === "false");
  if (control.type === "number") return control.validity.valid && kept === Number(value);
  return `${kept}` === value;
}

async function whyNoList(id) {
  try {
    const { name } = await load("lists", encodeURIComponent(id));
    return t(
      "This link is for the word list “{name}”. Only a list’s owner can explore it, because the answers give its words away.",
      { name },
    );
  } catch (error) {
    return error.status === 404
      ? t(
          "This link is for a word list that is not here. It may have been deleted, or the link may be cut short.",
        )
      : error.message;
  }
}

function whyNot(form, [name, value]) {
  const control = form.elements.namedItem(name);
  const isOffered = [...(control.options ?? [])].some((each) => each.value === value);
  if (name === "words" && !isOffered) return whyNoList(value);
  const label = control.labels[0].textContent;
  return control.closest(".row[hidden], .check[hidden]") || isOffered
    ? t("This link sets “{label}” to “{value}”, which does not go with its other settings.", {
        label,
        value,
      })
    : t("This link sets “{label}” to “{value}”, which is not one of the choices.", {
        label,
        value,
      });
}

/**
 * `fresh` fills the form on a visit with no settings, and `unsaid` stands for what a link leaves
 * out. `answer` is given the link's steps, each time that the form has been filled from a link.
 */
export async function linked(form, { fresh, unsaid = {}, hasSteps = false, answer }) {
  const notice = h("div", { role: "alert" });
  const content = h("div", { hidden: true });
  const share = await shareBox(t("This link opens what you see now."), here());
  const ownList = h(
    "small",
    {},
    t("The list is your own, so the link opens only in this browser."),
  );
  const copied = h("section", { class: "note", hidden: true }, share.element, ownList);
  let readings = 0;

  function write(steps, how) {
    const values = valuesOf(form);
    // An empty field is written too, or the link would open with the field's example in it.
    const texts = form.querySelectorAll(":is([type=text], textarea):not([hidden] *)");
    for (const { name, defaultValue } of texts) if (defaultValue) values[name] ??= "";
    const entries = [...Object.entries(values), ...steps.map((each) => [STEP, each])];
    const link = `?${new URLSearchParams(entries)}`;
    if (link !== here().search) setAddress(link, how);
    copied.hidden = true;
  }

  async function read() {
    const reading = ++readings;
    const link = new URLSearchParams(here().search);
    const steps = hasSteps ? link.getAll(STEP) : [];
    const entries = [...link].filter(([name]) => !(hasSteps && name === STEP));
    const isKnown = ([name]) => form.elements.namedItem(name);
    const settings = entries.filter(isKnown);
    const isFresh = settings.length + steps.length === 0;
    restoreAfresh(form, isFresh ? fresh : { ...unsaid, ...asFields(Object.fromEntries(settings)) });
    content.hidden = false; // a hidden form has no values
    const lost = settings.filter((each) => !isKept(form, ...each));
    content.hidden = lost.length > 0;
    if (lost.length) {
      const reasons = await Promise.all(lost.map((each) => whyNot(form, each)));
      if (reading === readings) refuse(reasons, link, lost);
      return;
    }
    const strange = entries.filter((each) => !isKnown(each));
    const ignored = ([name]) =>
      t("This page has no setting “{name}”, so it was left out.", { name });
    fill(
      notice,
      strange.map((each) => h("p", { class: "doubt" }, ignored(each))),
    );
    if (!strange.length) write(steps, "replaceState");
    answer(steps);
  }

  function refuse(reasons, link, lost) {
    for (const [name, value] of lost) link.delete(name, value);
    const isAboutWords = lost.some(([name]) => name === "words");
    const label = isAboutWords
      ? t("Open it with our own words instead")
      : t("Open it without that");
    fill(
      notice,
      reasons.map((reason) => h("p", { class: "problem" }, reason)),
      h("p", {}, h("a", { href: `?${link}` }, label)),
    );
  }

  function copy() {
    share.update(here());
    ownList.hidden = !tokenFor("lists", valuesOf(form).words);
    copied.hidden = false;
    share.copy();
  }

  followQuery(read);
  return {
    /** The page's content, shown only while its link can be followed. */
    around: (...children) => [notice, fill(content, children)],
    copyButton: linkButton(t("Copy link"), copy),
    copied,
    read,
    /** Make the form's values, and these steps, the next link in the browser's history. */
    step(steps = []) {
      fill(notice);
      write(steps, "pushState");
    },
  };
}
