"""Firefox, through WebDriver BiDi, since Playwright drives only a build of its own."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

_ON_LOOPBACK_ONLY = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}
_HELPERS = """
const seen = async (selector, text = "") => {
  for (;;) {
    const all = [...document.querySelectorAll(selector)];
    const found = all.find((each) => (each.value || each.textContent).includes(text));
    if (found && !document.body.matches(".settling")) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
};
const type = (keys) => [...keys].forEach((key) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })));
"""


@contextmanager
def firefox(path, profile):
    """Yields a function that opens an address, each time as another person."""
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in _ON_LOOPBACK_ONLY.items())
    (profile / "user.js").write_text("".join(lines))
    command = [path, "--headless", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "ws://" in line)
            with connect(f"{address}/session", proxy=None) as socket:
                numbers = count()

                def ask(method, **params):
                    sent = {"id": next(numbers), "method": method, "params": params}
                    socket.send(json.dumps(sent))
                    return json.loads(socket.recv(90))["result"]

                def visit(url):
                    person = ask("browser.createUserContext")
                    tab = ask("browsingContext.create", type="window", **person)
                    return Tab(ask, tab["context"]).goto(url)

                ask("session.new", capabilities={})
                yield visit
        finally:
            process.terminate()


class Tab:
    def __init__(self, ask, context):
        self._ask, self._target = ask, {"context": context}

    def goto(self, url):
        self._ask("browsingContext.navigate", **self._target, url=url, wait="complete")
        return self

    def reload(self):
        self._ask("browsingContext.reload", **self._target, wait="complete")
        return self

    def frame(self):
        (tree,) = self._ask("browsingContext.getTree", root=self._target["context"])["contexts"]
        return Tab(self._ask, tree["children"][0]["context"])

    def run(self, script):
        """It may use `seen` and `type`."""
        call = {"functionDeclaration": f"async () => {{ {_HELPERS} {script} }}"}
        answer = self._ask("script.callFunction", **call, awaitPromise=True, target=self._target)
        return answer["result"].get("value")

    def text(self, selector, holding=""):
        found = f"const found = await seen({json.dumps(selector)}, {json.dumps(holding)});"
        return self.run(f"{found} return found.value || found.textContent")

    def tap(self, label):
        self.run(f"(await seen('button', {json.dumps(label)})).click()")

    def type(self, keys):
        self.run(f"await seen('.keyboard'); type({json.dumps(keys)})")
