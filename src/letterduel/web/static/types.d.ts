// What the pages' modules share.

/** The description of an element. */
interface Tag {
  name: string;
  attributes: Attributes;
  children: Content;
}

type Content = Tag | string | number | boolean | null | undefined | Content[];
type Handler<E = Event> = (event: E & { target: HTMLInputElement }) => void;

interface Attributes {
  /** Tells an element from its siblings, where its place among them does not. */
  key?: unknown;
  onclick?: Handler;
  onchange?: Handler;
  oninput?: Handler;
  onsubmit?: Handler<SubmitEvent>;
  onpaste?: Handler<ClipboardEvent>;
  ontoggle?: Handler<ToggleEvent>;
  onkeydown?: Handler<KeyboardEvent>;
  [name: string]: unknown;
}

interface Page {
  draw(): Content;
  /** The class of its `main`. */
  kind?: string;
  /** The classroom theme has no gallows, even in a name. */
  isForAClass?: boolean;
  /** Called once it is on show. */
  begin?(): unknown;
}

/** `id` is the part of the page's path that varies. */
type Opener = (id: string) => Page | Promise<Page>;

/** A value and its label. */
type Choice = [string, string];
type Language = Api.ListTable["language"];
type View = Api.HangmanView | Api.GhostView;

/** What this browser keeps, by kind. */
interface Memory {
  games: {
    token?: string | null;
    title?: string;
    board?: string;
    round?: number;
    isOver?: boolean;
    /** It is not offered to go on with. */
    isUntouched?: boolean;
    /** Null unless others move in it from afar. */
    isMyTurn?: boolean | null;
  };
  puzzles: { token?: string | null; pattern: string; game?: string };
  lists: {
    token?: string | null;
    name: string;
    words: number;
    settings: Pick<Api.NewHangman, "lives" | "theme" | "clue" | "hints">;
  };
  pupils: {
    token: string;
    homework: string;
    name: string;
    title?: string;
    due?: string | null;
    place?: string;
    isFinished?: boolean;
  };
  lessons: {
    lesson: Required<Api.LessonSoFar>;
    /** How many words were asked for; null for all that the list has. */
    count?: number | null;
    showsClues?: boolean;
    /** Of the list as it was last seen: its `edits`, and the id there of each of the lesson's rows. */
    edits?: number;
    ids?: (string | null)[];
  };
  record: Api.Facts & {
    day: string;
    began: number;
    place: string;
    seats: number[];
    best_moves?: number[] | null;
  };
}

type Kept<Kind extends keyof Memory> = Memory[Kind] & {
  id: string;
  seen: number;
  isMissing?: true;
};

/** The way to the engine, on a server or in this browser. */
interface Engine {
  request(
    url: string,
    options: {
      method: string;
      headers: Record<string, string>;
      body?: string | Blob;
      signal?: AbortSignal;
      /** Hears the share of a file that has been sent, if it has a way to go. */
      onUpload?(share: number): void;
    },
  ): Promise<Response>;
  watch(id: string, watcher: Watcher): void;
  /** An address for an `img`. */
  pictureAt(url: string): Promise<string>;
  /** Let the address of the page at `path` lead other browsers to `link`, if they lack that page. */
  standIn(path: string, link: string): void;
  /** The link that the present address has for them. */
  standInHere(): string | null;
}

/** The modules that each host has its own of. A page may use only what both offer. */
interface HostParts {
  company: typeof import("./server/company.js") | typeof import("./site/company.js");
  sharing: typeof import("./server/sharing.js") | typeof import("./site/sharing.js");
  classroom: typeof import("./server/classroom.js") | typeof import("./site/classroom.js");
}

/** What a game's page shows of the people who are not at this screen. */
interface Company {
  above?(hasSheet: boolean): Content;
  /** In place of the keys. */
  hand?(): Content;
  below?(): Content;
  /** For the player whom they wait for. */
  warning?(): Content;
  seatButtons?(): Content;
  /** In place of the usual words, while it is their turn. */
  waiting?: string;
}

/** What a host offers for a game of several people. */
interface Rooms {
  title: string;
  about: Content;
  /** The labels of the links to each game's options. */
  ghost: string;
  hangman: string;
  /** Kinds of seat for people elsewhere. The first is a new seat's. */
  seats: Choice[];
  belowSeats: Content;
  fields(form: import("./shared/forms.js").Form): Content;
}

interface Watcher {
  /** Hears the game now, and after each change. */
  onView(view: View): void;
  onClose(isGoneForGood: boolean): void;
  signal: AbortSignal;
}

/** Draws a link to the page of a set word, a list or homework. */
type WordsBox = (label: string, query?: string) => Content;
type WordsSharer = (
  kind: "puzzles" | "lists" | "homework",
  id: string,
  owner: { token?: string | null; name?: string },
) => Promise<WordsBox>;
