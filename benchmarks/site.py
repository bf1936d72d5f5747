"""The static site in Chromium, from a host that compresses nothing. Run `make site` first."""

import json
import os
import shutil
import signal
import statistics
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import LETTERDUEL, measure, table
from letterduel.ghost.rules.variants import VARIANTS

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.hosting import IN_A_WORKER, SITE, Host

RUNS = 5
_PLAIN_PYODIDE = """<script type="module">
const code = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
  await loadPyodide(); postMessage(1);`;
const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
new Worker(script, { type: "module" }).onmessage = () => (window.started = performance.now());
</script>"""
# A visitor who presses Play as soon as it is drawn, and a letter as soon as there are keys.
_VISITOR = """
const seen = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && (watcher.disconnect(), resolve(), true);
  const watcher = new MutationObserver(look);
  look() || watcher.observe(document, { subtree: true, childList: true, attributes: true });
});
const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
async function guess(key) {
  const [start, marked] = [performance.now(), `.keyboard :is(.hit, .miss)[aria-label^="${key},"]`];
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await Promise.race([seen(marked), seen(".result")]);
  return performance.now() - start;
}
window.guess = guess;
window.visit = (async () => {
  await seen(".feature button").then(drawn);
  const home = performance.now();
  document.querySelector(".feature button").click();
  await seen(".keyboard");
  await guess("e");
  const moved = performance.now();
  const bytes = performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0);
  return [home, moved, bytes];
})();
// The engine is ready when it has taken that game over, which needs its words too.
window.takenOver = window.visit.then(async () => {
  while (Object.keys(localStorage).some((key) => key.includes(".early.")))
    await new Promise((resolve) => setTimeout(resolve, 50));
  return performance.now();
});
"""
_SOLVE = """
import json, time
from letterduel import Lexicon

def answers(variant):
    start = time.perf_counter()
    from letterduel import ghost

    found = ghost.solve(Lexicon.load(), variant=variant, min_length=5)
    return json.dumps([time.perf_counter() - start, found.outcome, found.plies])
"""


@contextmanager
def opened(url: str, script: str = "", cpu_share: float = 1) -> Iterator[tuple[Page, list[float]]]:
    """In a new browser. The list gets the memory of the page's process, the worker's included."""
    chromium = os.environ.get("LETTERDUEL_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page()
        page.add_init_script(script)
        page.wait_for_timeout(1000)  # for the browser itself to have started
        megabytes: list[float] = []
        with _slowed(cpu_share):
            page.goto(url, wait_until="commit")
            yield page, megabytes
        status = (_status(pid) for pid in _renderers())
        megabytes.append(max(int(each["VmHWM"].split()[0]) for each in status) / 1024)
        browser.close()


def _status(pid: int) -> dict[str, str]:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return dict(line.split(":", 1) for line in lines)


def _renderers() -> list[int]:
    """Of the browser that this process started."""
    own, found = [os.getpid()], []
    for pid in own:
        with suppress(OSError):
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                own += map(int, children.read_text().split())
            found += [pid] * (b"--type=renderer" in Path(f"/proc/{pid}/cmdline").read_bytes())
    return found


@contextmanager
def _slowed(share: float) -> Iterator[None]:
    """Chromium's own throttle leaves workers out, so the pages' processes are paused in turns."""
    is_over = threading.Event()

    def throttle() -> None:
        while not is_over.wait(0.02 * share):
            paused = _renderers()
            for how in (signal.SIGSTOP, signal.SIGCONT):
                for pid in paused:
                    with suppress(OSError):
                        os.kill(pid, how)
                is_over.wait(0.02 * (1 - share) * (how is signal.SIGSTOP))

    thread = threading.Thread(target=throttle if share < 1 else None)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def plain_start() -> float:
    (package,) = (SITE.parent / "site-tools").glob("pyodide*/package")
    with tempfile.TemporaryDirectory() as folder, Host(folder) as host:
        shutil.copytree(package, folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(_PLAIN_PYODIDE)
        with opened(host.url) as (page, _):
            return page.wait_for_function("window.started", polling=200).json_value() / 1000


def visits(bits_a_second: float | None = None, cpu_share: float = 1) -> list[float]:
    with Host(SITE, bits_a_second) as host, opened(host.url, _VISITOR, cpu_share) as (page, _):
        home, move, early_bytes = page.evaluate("window.visit")
        ready = page.evaluate("window.takenOver")
        sent = sum(size for _, size in host.sent)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=300_000)
        page.goto("about:blank")
        page.goto(host.url, wait_until="commit")
        _, again, _ = page.evaluate("window.visit")
    return [home, move, early_bytes, ready, sent, again]


def medians(rows: list[list[float]]) -> list[str]:
    home, move, early_bytes, ready, sent, again = map(statistics.median, zip(*rows, strict=True))
    return [
        f"{home / 1000:.2f} s",
        f"{move / 1000:.2f} s, {early_bytes / 1000:.0f} kB",
        f"{ready / 1000:.1f} s, {sent / 1e6:.2f} MB",
        f"{again / 1000:.2f} s",
    ]


def ordinary_moves(host: Host) -> list[object]:
    times = []
    with opened(host.url, _VISITOR) as (page, memory):
        page.evaluate("window.takenOver")
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
        while len(times) < 200:
            page.goto(f"{host.url}#/")
            page.locator(".feature button").first.click()
            page.locator(".keyboard").wait_for()
            for key in "etaoinshrdlucm":
                if not page.locator(".result").count():
                    times.append(page.evaluate("key => guess(key)", key))
    times.sort()
    return [
        "A guess, from the key to the board",
        *(f"{times[at]:.0f} ms" for at in (100, 190)),
        f"{memory[0]:.0f} MB",
    ]


def solve(host: Host, variant: str) -> list[Any]:
    rules = ["--variant", variant, "--min-length", 5]  # which no opening book has
    native = measure([*LETTERDUEL, "ghost", "solve", *rules, "--json"], 3)
    (build,) = SITE.glob("build-*")
    with opened(f"{host.url}{build.name}/licences.txt") as (page, memory):
        page.set_content('<script type="none" src="static/main.js"></script>')
        seconds, *value = json.loads(page.evaluate(IN_A_WORKER, [_SOLVE, variant]))
    assert value == [native.answer["outcome"], native.answer["plies"]]
    times = [f"{each:.2f} s" for each in (seconds, native.seconds)]
    return [variant, *times, f"{seconds / native.seconds:.1f}", f"{memory[0]:.0f} MB"]


def main() -> None:
    runs = [(plain_start(), visits()) for _ in range(RUNS)]
    plain = statistics.median(each for each, _ in runs)
    table(
        f"A first visit; an unmodified Pyodide starts in {plain:.1f} s over loopback",
        ["Conditions", "Home page", "First move", "Engine ready", "First move of a repeat visit"],
        [
            ["Loopback", *medians([each for _, each in runs])],
            [
                "10 Mbit/s, a quarter of the CPU",
                *medians([visits(10e6, 0.25) for _ in range(RUNS)]),
            ],
        ],
    )
    with Host() as host:
        table("Playing", ["What", "Median", "95%", "Memory"], [ordinary_moves(host)])
        table(
            "Solving Ghost on the American list, reading it included",
            ["Variant", "In a worker", "Command", "Ratio", "Memory"],
            (solve(host, variant) for variant in VARIANTS),
        )
