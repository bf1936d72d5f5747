// Plays the first moves under Node.js, and prints which of Python's files that reads:
// to start Python, in all, and for Hangman in each language.
// node site_survey.mjs PYODIDE FILES SETTINGS DICTIONARIES

import { devNull } from "node:os";
import { pathToFileURL } from "node:url";

const [pyodide, root, settings, dictionaries] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const read = new Set();

const python = await loadPyodide({
  ...JSON.parse(settings),
  stdLibURL: devNull,
  fsInit(FS) {
    FS.mkdir("/app");
    FS.mount(FS.filesystems.NODEFS, { root }, "/app");
    const { open } = FS;
    FS.open = (path, ...rest) => {
      if (`${path}`.startsWith("/app/")) read.add(path.slice("/app/".length));
      return open(path, ...rest);
    };
  },
});
const forPython = [...read];
const host = {
  catch_up: async () => false,
  save: async () => "saved",
  is_wanted: () => true,
  note_job() {},
};
const engine = python.pyimport("letterduel.web.site.engine").Engine("/data", host);

let language = "en";

async function ask(method, url, body, token = "") {
  const headers = {
    "accept-language": language,
    "content-type": "application/json",
    authorization: `Bearer ${token}`,
  };
  const given = [headers, new TextEncoder().encode(JSON.stringify(body))];
  const answer = await engine.answer("", method, url, ...given.map((each) => python.toPy(each)));
  const [status, , bytes] = answer.toJs();
  const text = new TextDecoder().decode(bytes);
  if (status >= 400) throw new Error(`${url}: ${text}`);
  return JSON.parse(text);
}

async function play(url, setup, act, text) {
  const { game, token } = await ask("POST", url, setup);
  await ask("POST", `/games/${game.id}/moves`, { number: game.move_number, act, text }, token);
}

const byLanguage = {};
for (const [code, words] of Object.entries(JSON.parse(dictionaries))) {
  const before = read.size;
  language = code;
  await play("/games", { game: "hangman", words, base_forms: true }, "guess", "e");
  byLanguage[code] = [...read].slice(before);
}
language = "en";
await ask("GET", "/catalog");
await play("/games", { game: "ghost", bluffs: true, familiar: true, guided: true }, "add", "c");
const today = new Date().toISOString().slice(0, 10); // an old day would need an old edition
await play(`/exercises/daily-hangman-${today}/games`, undefined, "guess", "e");
python.pyimport("sitecustomize").save();
console.log(JSON.stringify([forPython, [...read], byLanguage]));
