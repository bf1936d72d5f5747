// Saying a word with the browser's own voices.

import { redraw } from "./dom.js";
import { button } from "./elements.js";
import { t } from "./translation.js";

/** @type {Map<string, SpeechSynthesisVoice | undefined>} By language. */
const chosen = new Map();

// Voices may load late.
globalThis.speechSynthesis?.addEventListener("voiceschanged", () => (chosen.clear(), redraw()));

/**
 * With its likeliest region, and under today's code: systems write `iw_IL`, `cmn` or `no-NO`.
 * @type {(tag: string) => Partial<Intl.Locale>}
 */
function localeOf(tag) {
  try {
    return new Intl.Locale(
      tag.replace("_", "-").split(/[_#]/)[0].replace(/^no\b/, "nb"),
    ).maximize();
  } catch {
    return {};
  }
}

/**
 * The device's own come first, and then those of the language's usual region: zh-HK is Cantonese.
 * @type {(voices: SpeechSynthesisVoice[], language: string) => SpeechSynthesisVoice | undefined}
 */
export function bestVoice(voices, language) {
  const wanted = localeOf(language);
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * +voice.localService + 2 * +(localeOf(voice.lang).region === wanted.region) + +voice.default;
  return voices
    .filter((voice) => localeOf(voice.lang).language === wanted.language)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** @type {(word: string, language: string | null) => Content} Only if there is a voice for it. */
export function hearButton(word, language) {
  if (!(language && globalThis.speechSynthesis)) return null;
  if (!chosen.has(language)) chosen.set(language, bestVoice(speechSynthesis.getVoices(), language));
  const voice = chosen.get(language);
  if (!voice) return null;
  const say = () => {
    const lang = voice.lang.replace("_", "-");
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang }));
  };
  const label = t("Hear it: {word}", { word });
  return button(t("Hear it"), say, { class: "link hear", "aria-label": label });
}
