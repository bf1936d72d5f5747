// The one module that knows whether these pages have a server, or are the static site.
// Each has its facts and sentences here, and its behaviour in a folder that the other never loads.

/** Marks a message for the catalogues. */
const N_ = (/** @type {string} */ message) => message;

/** Such as /words, where a proxy shows the app under that path. */
const root = new URL("../..", import.meta.url).pathname.slice(0, -1);

const SERVER = {
  /** What a link has before a page's path. */
  linkPrefix: root,
  pathHere: () => location.href.slice(`${location.origin}${root}/`.length),
  /** The 1 is the format's version. One address may be a server's today and the site's tomorrow. */
  storePrefix: `letterduel.1.${root}`,
  /** It has the `HostParts`. */
  folder: "../server",
  engine: "engine",
  pages: {},
  /** @type {(stem: string) => Promise<any>} */
  fetchJson: async (stem) => (await fetch(`${stem}.json`)).json(),
  /** @type {(games: Kept<"games">[]) => Kept<"games">[]} Those that may have changed unseen. */
  stale: (games) => games.filter((game) => game.isMyTurn != null),
  footerLink: { href: "/openapi.json", label: N_("API") },
  footnote: () => "",
  sentences: {
    notFound: "",
    onlyLocal: N_(
      "For now it opens only on this computer. To let others in, start the server with {command}.",
    ),
    noAttempts: N_("Nobody has tried it yet."),
    friends: N_("A room by link, or a word for them to guess."),
    setWord: N_(
      "Each friend gets a game of their own, and you see how they fare. The link does not contain the word.",
    ),
    homework: N_("Each pupil plays every word once, and you see how they did."),
    pupilsPrivacy: N_("Your teacher sees your name and how you did. Other pupils do not."),
    forgetPupil: N_("Forget your name on this device? You will need your own link to go on."),
  },
};

/**
 * It has the path after the #, and one document, so that its engine outlives every page.
 * @type {typeof SERVER}
 */
const SITE = {
  linkPrefix: "#",
  pathHere: () => location.hash.replace(/^#\/?/, ""),
  storePrefix: "letterduel.site.1.",
  folder: "../site",
  engine: "recordings",
  pages: { "/open/(.*)": "site/parcel" },
  /** Its host may compress nothing. */
  async fetchJson(stem) {
    const { body } = await fetch(`${stem}.bin`);
    return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
  },
  stale: () => [],
  footerLink: { href: new URL("../../licences.txt", import.meta.url).href, label: N_("Licences") },
  footnote() {
    try {
      return navigator.serviceWorker.controller ? N_("Ready to play offline.") : "";
    } catch {
      return ""; // a browser that forbids storage throws at the very question
    }
  },
  sentences: {
    notFound: N_(
      "Games and lists stay in the browser that made them. If somebody sent you this address, ask for the link that their page offers.",
    ),
    onlyLocal: "",
    noAttempts: N_("When a friend sends you their result, open its link in this browser."),
    friends: N_("Ghost by link, or a word for them to guess."),
    setWord: N_(
      "Each friend gets a game of their own. The word travels inside the link, and their result comes back in another.",
    ),
    homework: N_("Each pupil plays every word once, and can send you a summary."),
    pupilsPrivacy: N_(
      "Your name and your work stay on this device, until you send them to your teacher.",
    ),
    forgetPupil: N_("Forget your name and your work on this device?"),
  },
};

const place = "site" in document.documentElement.dataset ? SITE : SERVER;

export const host = {
  ...place,
  /** Inside somebody's page it keeps nothing, reads nothing that was kept, and stays at its address. */
  isEmbedded: /^embed([?#]|$)/.test(place.pathHere()),
};
