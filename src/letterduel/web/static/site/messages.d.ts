// What the page and the engine's worker tell each other. A ticket names a request or a watcher.

interface ToWorker {
  start: { keepsNothing: boolean; language?: string };
  request: {
    ticket: string;
    method: string;
    url: string;
    headers: Record<string, string>;
    body: Uint8Array;
  };
  watch: { ticket: number; id: string; locale: string };
  warmUp: { words: string };
  unwatch: { ticket: number };
}

interface FromWorker {
  progress: { share: number };
  ready: object;
  job: { ticket?: string };
  answer: {
    ticket: string;
    answer: [status: number, headers: Record<string, string>, body: BodyInit] | null;
    isSpent: boolean;
  };
  view: { ticket: number; view: string };
  closed: { ticket: number; status?: number };
  failure: { cause?: "forbidden" | "unreachable" | null };
}

type Message<Kinds> = { [Kind in keyof Kinds]: { kind: Kind } & Kinds[Kind] }[keyof Kinds];

// The build fetches these two, and they bring no types.
declare module "*/runtime/pyodide.js";
declare module "*/runtime/zstddec.js";
