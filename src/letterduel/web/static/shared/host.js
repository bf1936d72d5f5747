// The one module that knows whether these pages have a server, or are the static site.

/** Marks a message for the catalogues. */
const N_ = (/** @type {string} */ message) => message;

/** Such as /words, where a proxy shows the app under that path. */
const root = new URL("../..", import.meta.url).pathname.slice(0, -1);
const source = document.documentElement.dataset.site;

const SERVER = {
  /** What a link has before a page's path. */
  linkPrefix: root,
  pathHere: () => location.href.slice(`${location.origin}${root}/`.length),
  /** The 1 is the format's version. One address may be a server's today and the site's tomorrow. */
  storePrefix: `letterduel.1.${root}`,
  /** The module that is its `Engine`. */
  engine: "./server.js",
  /** The module that packs words into links, if they have to travel so. */
  parcels: "",
  pages: {},
  /** @type {(stem: string) => Promise<any>} */
  fetchJson: async (stem) => (await fetch(`${stem}.json`)).json(),
  /** Whether other devices reach the same games, lists and results. */
  isShared: true,
  /** Where to get the program, for what this host cannot do. */
  source: "",
  footerLink: { href: "/openapi.json", label: N_("API") },
  sentences: {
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
  engine: "../site/recordings.js",
  parcels: "../site/sharing.js",
  pages: { "/open/(.*)": "site/parcel" },
  /** Its host may compress nothing. */
  async fetchJson(stem) {
    const { body } = await fetch(`${stem}.bin`);
    return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
  },
  isShared: false,
  source: source ?? "",
  footerLink: { href: new URL("../../licences.txt", import.meta.url).href, label: N_("Licences") },
  sentences: {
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

const place = source === undefined ? SERVER : SITE;

export const host = {
  ...place,
  /** Inside somebody's page it keeps nothing, reads nothing that was kept, and stays at its address. */
  isEmbedded: /^embed([?#]|$)/.test(place.pathHere()),
};
