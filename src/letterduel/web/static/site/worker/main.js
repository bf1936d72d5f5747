// The engine's own thread. ../engine.js is the page's side of it.

import { Forbidden, NO_DISK, openDisk } from "./disk.js";
import { fetchNow, Unreachable } from "./files.js";
import { startPython } from "./python.js";

const KEPT_BYTES = 200 << 20; // beyond this only a new worker gives memory back
const watching = new Map();

function fail(/** @type {unknown} */ error) {
  const cause =
    error instanceof Forbidden ? "forbidden" : error instanceof Unreachable ? "unreachable" : null;
  if (!cause) console.error(error);
  postMessage({ kind: "failure", cause });
}

async function start(/** @type {ToWorker["start"]} */ { keepsNothing, language }) {
  // The page learns by this lock if the worker dies without a word.
  navigator.locks
    ?.request(self.name, () => new Promise(() => postMessage({ kind: "alive" })))
    .catch(() => {});
  const onProgress = (/** @type {number} */ share) => postMessage({ kind: "progress", share });
  const { python, files, words } = await startPython(onProgress, language);
  const host = {
    ...(keepsNothing ? NO_DISK : await openDisk(python.FS, "/data/web.sqlite")),
    is_wanted: (/** @type {string} */ ticket) => fetchNow(ticket) !== null,
    note_job: (/** @type {string | undefined} */ ticket = undefined) =>
      postMessage({ kind: "job", ticket }),
  };
  const engine = python.pyimport("letterduel.web.site.engine").Engine("/data", host);
  await words;
  postMessage({ kind: "ready" });
  return { python, files, engine };
}

/** @typedef {Exclude<keyof ToWorker, "start">} Task */

/** @type {{ [Kind in Task]: (parts: Awaited<typeof started>, message: ToWorker[Kind]) => unknown }} */
const HANDLERS = {
  async request({ python, files, engine }, { ticket, method, url, headers, body }) {
    const given = [python.toPy(headers), python.toPy(body)];
    let answer;
    files.hasMissed = false;
    try {
      const result = await engine.answer(ticket, method, url, ...given);
      answer = result.toJs({ dict_converter: Object.fromEntries });
      result.destroy();
    } catch (error) {
      if (!files.hasMissed) throw error;
    }
    for (const each of given) each.destroy();
    if (files.hasMissed && !(answer?.[0] < 400)) answer = null;
    postMessage({ kind: "answer", ticket, answer, isSpent: python._module._sbrk(0) > KEPT_BYTES });
  },

  async watch({ engine }, { ticket, id, locale }) {
    const tell = (/** @type {string} */ view) => postMessage({ kind: "view", ticket, view });
    const stopped = new Promise((resolve) => watching.set(ticket, resolve));
    postMessage({ kind: "closed", ticket, status: await engine.watch(id, locale, tell, stopped) });
    watching.delete(ticket);
  },

  warmUp: ({ engine }, { words }) => engine.warm_up(words),

  unwatch: (_, { ticket }) => watching.get(ticket)?.(),
};

/** @type {ReturnType<typeof start>} */
let started;
self.onmessage = ({ data }) => {
  if (data.kind === "start") return (started = start(data)).catch(fail);
  started.then(
    (parts) => Promise.resolve(HANDLERS[/** @type {Task} */ (data.kind)](parts, data)).catch(fail),
    () => {},
  );
};
