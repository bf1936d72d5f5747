"""The static site on the plainest of hosts: under a sub-path, uncompressed, with no headers."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page

from support.serving import Api

SITE = Path(__file__).resolve().parents[2] / "build" / "site"
_SUB_PATH = "/some/where"
_CHUNK = 16_384


class Host:
    """`sent` lists each file's path and size. `bits_a_second` is shared by all connections.

    The engine's files wait for `engine_may_come`, and are missing unless `has_engine`.
    """

    def __init__(self, folder=SITE, bits_a_second=None):
        self.folder, self.bits_a_second, self.sent, self.is_up = folder, bits_a_second, [], True
        self.line, self.engine_may_come, self.has_engine = threading.Lock(), threading.Event(), True
        self.engine_may_come.set()
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{_SUB_PATH}/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.engine_may_come.set()
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def handle(self):
        if self.host.is_up:
            super().handle()

    def translate_path(self, path):
        is_ours = path.startswith(_SUB_PATH)
        if "/runtime/" in path:
            self.host.engine_may_come.wait()
            is_ours &= self.host.has_engine
        return super().translate_path(path.removeprefix(_SUB_PATH) if is_ours else "/nothing")

    def copyfile(self, source, target):
        while chunk := source.read(_CHUNK):
            if self.host.bits_a_second:
                with self.host.line:
                    time.sleep(8 * len(chunk) / self.host.bits_a_second)
            target.write(chunk)
            self.host.sent.append((self.path, len(chunk)))

    def log_message(self, *_):
        pass


IN_THE_PAGE = "import(new URL({!r}, document.querySelector('script').src))"
_CALL = f"""async ([method, path, body, token, text]) => {{
  const {{ call }} = await {IN_THE_PAGE.format("shared/api.js")};
  const sent = text === null ? (body ?? undefined) : new Blob([text]);
  return call(`${{method}} ${{path}}`, {{ body: sent, token }});
}}"""


class Site(Api):
    """Stands in for a `Server`: requests go to the engine of the page that was opened last."""

    def __init__(self, url):
        self.url = url

    def adopt(self, page):
        """Its `goto` then takes the server's paths, and always shows a page afresh."""
        self.page = page

        def go(link):
            address = f"{self.url}#{link}" if link.startswith("/") else link
            if address == page.url:
                Page.goto(page, f"{self.url}#/elsewhere")
            return Page.goto(page, address)

        page.goto = go

    def answer(self, method, path, body=None, token=None, content=None, params=()):
        given = [method, f"{path}?{urlencode(params)}", body, token, content and content.decode()]
        return self.page.evaluate(_CALL, given)


# Runs Python that defines `answers`, from a JSON text to another. The page must bypass its policy.
IN_A_WORKER = """([code, cases]) => new Promise((resolve) => {
  const module = new URL("site/worker/python.js", document.querySelector("script").src);
  const script = `onmessage = async ({ data: [code, cases] }) => {
    try {
      const { python } = await (await import("${module}")).startPython();
      python.runPython(code);
      postMessage(python.globals.get("answers")(cases));
    } catch (error) { postMessage(JSON.stringify(error.message)); }
  }`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage([code, cases]);
})"""
