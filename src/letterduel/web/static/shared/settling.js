// Nobody can mean a tap or a key on what has only just appeared: it is the second half of a double
// tap, or an Enter out of habit. So after such a change the page takes none for a moment.

const MILLISECONDS = 500;
let timer = 0;
let takesLetters = true;

const isSettling = () => document.body.classList.contains("settling");

/** Guessing a letter twice costs nothing in Hangman, so there a quick typist `keepsLetters`. */
export function settle({ keepsLetters = false } = {}) {
  takesLetters = keepsLetters;
  document.body.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("settling"), MILLISECONDS);
}

function isUnmeant(/** @type {Event} */ event) {
  if (!(event instanceof KeyboardEvent)) return event.type === "click" && isSettling();
  if (event.ctrlKey || event.metaKey || event.isComposing) return false;
  if (event.key === "Enter") return isSettling() || event.repeat;
  if (event.target instanceof Element && event.target.closest("input, textarea")) return false;
  return isSettling() && (event.key === " " || (!takesLetters && [...event.key].length === 1));
}

function ignoreIfUnmeant(/** @type {Event} */ event) {
  if (!isUnmeant(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of ["click", "keydown"]) addEventListener(type, ignoreIfUnmeant, { capture: true });
