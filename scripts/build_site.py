"""Builds the static site: the web app's pages, with the engine in WebAssembly. `make site` runs it.

The environment variable SOURCE_URL may say where visitors can get the program, to run a server.
RECORDED_DAYS says for how many days the daily games start without the engine.
"""

import gzip
import html
import json
import os
import re
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

import site_python
import site_recordings
import site_tools as tools

from letterduel.messages import catalogues
from letterduel.words import bundled

TARGET = tools.ROOT / "build" / "site"
_STATIC = tools.ROOT / "src" / "letterduel" / "web" / "static"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'"
)
_RUNTIME_LICENCES = """Pyodide: MPL-2.0; its source is at https://github.com/pyodide/pyodide
Python: PSF-2.0, with the libraries listed at https://docs.python.org/3/license.html
Emscripten: MIT; SQLite: public domain"""


def build() -> None:
    draft = TARGET.with_name("site-draft")
    shutil.rmtree(draft, ignore_errors=True)
    files = draft / "files"
    shutil.copytree(_STATIC, files / "static", ignore=shutil.ignore_patterns("*.d.ts", "server"))
    _write_catalogues(files / "static" / "locales")
    site_python.write_runtime(files / "runtime")
    site_recordings.write(files / "recordings", int(os.environ.get("RECORDED_DAYS", 100)))
    (files / "licences.txt").write_text(_licences(), encoding="utf-8")
    (files / "static" / "index.html").write_text(_front(files), encoding="utf-8")
    _minify(files)
    publish(files)
    shutil.rmtree(TARGET, ignore_errors=True)
    draft.rename(TARGET)
    print(f"The site is in {TARGET.relative_to(tools.ROOT)}")


def publish(files: Path) -> None:
    """Name the folder for its content, and put beside it the few files that lead into it."""
    listed = sorted(file.relative_to(files) for file in files.rglob("*") if file.is_file())
    digest = sha256(b"".join(bytes(path) + (files / path).read_bytes() for path in listed))
    name = f"build-{digest.hexdigest()[:12]}"
    files, top = files.rename(files.with_name(name)), files.parent
    for source in ("index.html", "site/manifest.json"):
        text = (files / "static" / source).read_text(encoding="utf-8")
        text = text.replace('"/static/', f'"{name}/static/')
        (top / Path(source).name).write_text(text, encoding="utf-8")
    lasting = (path for path in listed if not path.name.startswith(site_recordings.DAILY))
    kept = {"name": name, "files": ["manifest.json", *(f"{name}/{p.as_posix()}" for p in lasting)]}
    keeper = (files / "static" / "site" / "worker" / "keeper.js").read_text(encoding="utf-8")
    keeper = keeper.replace('{ name: "", files: [] }', json.dumps(kept))
    (top / "keeper.js").write_text(keeper, encoding="utf-8")


def _minify(files: Path) -> None:
    """File by file, so that the site's modules are the server's."""
    scripts = [file for file in (files / "static").rglob("*.js") if file.name != "keeper.js"]
    command = ["npx", "--yes", tools.MINIFIER, *scripts, files / "static" / "styles.css"]
    command += ["--minify", "--format=esm", "--charset=utf8", "--log-level=warning"]
    subprocess.run([*command, f"--outdir={files / 'static'}", "--allow-overwrite"], check=True)


def _write_catalogues(folder: Path) -> None:
    folder.mkdir()
    for code in ["index", *catalogues.codes()[1:]]:
        (folder / f"{code}.bin").write_bytes(gzip.compress(catalogues.as_json(code), mtime=0))


def _front(files: Path) -> str:
    """The server's document, with what a server says in its headers."""
    scripts = _imported(files / "static", ["main.js", "games/home.js", "site/recordings.js"])
    first_game = ["games/game.js", "site/company.js", "practice/exercise.js"]
    later = _imported(files / "static", [*scripts, *first_game])
    head = [
        f'<meta http-equiv="content-security-policy" content="{_POLICY}" />',
        '<meta name="referrer" content="same-origin" />',
        '<link rel="stylesheet" href="/static/styles.css" />',
        '<link rel="preload" href="/static/locales/index.bin" as="fetch" crossorigin />',
        '<link rel="manifest" href="manifest.json" />',
        '<link rel="apple-touch-icon" href="/static/site/icon-192.png" />',
        *(f'<link rel="modulepreload" href="/static/{script}" />' for script in scripts),
        *(
            f'<link rel="modulepreload" href="/static/{script}" fetchpriority="low" />'
            for script in later[len(scripts) :]
        ),
    ]
    page = (files / "static" / "index.html").read_text(encoding="utf-8")
    sheets = re.findall(r' *<link rel="stylesheet" href="/(.+)" />\n', page)
    (files / "static" / "styles.css").write_bytes(
        b"".join((files / each).read_bytes() for each in sheets)
    )
    page = re.sub(r' *<link rel="stylesheet".*\n', "", page)
    source = html.escape(os.environ.get("SOURCE_URL", ""))
    page = page.replace("<html ", f'<html data-site="{source}" ')
    return page.replace("<title>", "\n    ".join([*head, "<title>"]))


def _imported(folder: Path, scripts: list[str]) -> list[str]:
    """With all that they import, so that a browser can ask for them all at once."""
    for script in scripts:
        text = (folder / script).read_text(encoding="utf-8")
        for other in re.findall(r'from "(.+\.js)";', text):
            path = (folder / script).parent.joinpath(other).resolve().relative_to(folder).as_posix()
            scripts += [path] * (path not in scripts)
    return scripts


def _licences() -> str:
    texts = {"letterduel": (tools.ROOT / "LICENSE").read_text(encoding="utf-8")}
    for file in sorted(bundled.FOLDER.glob("*-LICENSE.txt")):
        texts[f"Word data: {file.stem}"] = file.read_text(encoding="utf-8")
    texts["The interpreter"] = _RUNTIME_LICENCES
    texts["zstddec"] = (tools.decompressor() / "LICENSE").read_text(encoding="utf-8")
    for library in sorted(site_python.libraries(), key=lambda library: library.name):
        found = [file for file in library.files or () if re.match("LICEN|COPYING", file.name)]
        text = "\n".join(file.read_text(encoding="utf-8") for file in found)
        about = library.metadata
        texts[library.name] = text or about["License-Expression"] or about["License"]
    return "\ufeff" + "".join(f"===== {name} =====\n\n{text}\n\n" for name, text in texts.items())


if __name__ == "__main__":
    tools.check_programs()
    build()
