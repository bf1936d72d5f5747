// Saying a word with the browser's own voices.

import { button } from "../dom.js";
import { listen } from "../navigation.js";
import { t } from "../translation.js";

/** With its likeliest region, and under today's code: systems write `iw_IL`, `cmn` or `no-NO`. */
function localeOf(tag) {
  try {
    return new Intl.Locale(tag.replace("_", "-").split(/[_#]/)[0].replace(/^no\b/, "nb")).maximize();
  } catch {
    return {};
  }
}

/** The device's own come first, and then those of the language's usual region: zh-HK is Cantonese. */
function voiceFor(language) {
  const wanted = localeOf(language);
  const merit = (voice) =>
    4 * voice.localService + 2 * (localeOf(voice.lang).region === wanted.region) + voice.default;
  return speechSynthesis
    .getVoices()
    .filter((voice) => localeOf(voice.lang).language === wanted.language)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** It shows only while the browser has a voice for the language; voices may load late. */
export function hearButton(word, language) {
  if (!(language && globalThis.speechSynthesis)) return null;
  function say() {
    const speech = new SpeechSynthesisUtterance(word);
    speech.voice = voiceFor(language);
    speech.lang = speech.voice.lang.replace("_", "-");
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  }
  const made = button(t("Hear it"), say, {
    class: "link hear",
    "aria-label": t("Hear it: {word}", { word }),
    "data-focus": `hear ${word}`,
  });
  const offer = () => (made.hidden = !voiceFor(language));
  listen(speechSynthesis, "voiceschanged", offer);
  offer();
  return made;
}
