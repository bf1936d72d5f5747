import os
import shutil
import time
from collections import UserDict
from contextlib import ExitStack
from functools import cached_property

import pytest
from support.hosting import SITE, Host, Site
from support.serving import Server

DESKTOP = {"width": 1280, "height": 720}


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("solo"):
        metafunc.parametrize("server", ["server", "site"], indirect=True)
    elif metafunc.definition.get_closest_marker("site") and "server" in metafunc.fixturenames:
        metafunc.parametrize("server", ["site"], indirect=True)


def need(thing, advice):
    if not thing:
        (pytest.fail if os.environ.get("LETTERDUEL_REQUIRE_BROWSER") else pytest.skip)(advice)
    return thing


@pytest.fixture(scope="session")
def real_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web")) as running:
        yield running


@pytest.fixture(scope="session")
def host():
    need(SITE.exists(), "the static site's tests need `make site`")
    with Host() as running:
        yield running


@pytest.fixture
def server(request):
    if getattr(request, "param", None) == "site":
        return Site(request.getfixturevalue("host").url)
    return request.getfixturevalue("real_server")


class Animals(UserDict):
    """Uploaded when first used, since the site has an engine only once a page is open."""

    def __init__(self, server):
        self.server = server

    @cached_property
    def data(self):
        return self.server.upload("bear\nbeast\nbison\nboat\ncats\n", language="en")


@pytest.fixture
def animals(server):
    """In Ghost the first player wins with c, or after 'bea' with s."""
    return Animals(server)


@pytest.fixture(scope="session")
def firefox_path():
    return need(shutil.which("firefox-esr") or shutil.which("firefox"), "this needs Firefox")


@pytest.fixture(scope="session")
def chromium_path():
    path = os.environ.get("LETTERDUEL_CHROMIUM") or shutil.which("chromium")
    return need(path, "this needs Chromium: install it, or set LETTERDUEL_CHROMIUM to its path")


@pytest.fixture(scope="module")
def browser(chromium_path):
    from playwright.sync_api import sync_playwright

    # A test is over before most of Chromium's optimising of WebAssembly would pay.
    flags = ["--js-flags=--wasm-tiering-budget=2000000000"]
    # The same engine without the browser's own windows, which cost more than the pages do.
    path = shutil.which(f"{chromium_path}-headless-shell") or chromium_path
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*flags, "--disable-gpu"])


@pytest.fixture
def errors():
    found = []
    yield found
    assert found == []


def is_near(url, base):
    return url.startswith((base, "blob:", "data:"))


@pytest.fixture(scope="module")
def warm_pages():
    """By address. A new browser costs more than most tests, above all on the static site."""
    return {}


def as_new(page, viewport=DESKTOP, color_scheme="light", **_):
    page.set_viewport_size(viewport)
    page.emulate_media(color_scheme=color_scheme)
    if page.url != "about:blank":
        page.clock.resume()
        page.clock.set_system_time(time.time())
        page.goto("/")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.evaluate("document.getElementById('announcer')?.replaceChildren()")
    return page


@pytest.fixture
def visit(request, browser, server, errors, warm_pages):
    """Each call is another person's browser. A `solo` test's first is wiped, and used again."""
    undoing, is_first = ExitStack(), True

    def new_page(base, **options):
        options = {
            "service_workers": "block",
            "timezone_id": "UTC",
            "reduced_motion": "reduce",
            **options,
        }
        return browser.new_context(base_url=base, **options).new_page()

    def open_page(link, base=server.url, **options):
        nonlocal is_first
        is_usual = options.keys() <= {"viewport", "color_scheme", "has_touch"}
        if is_first and is_usual and request.node.get_closest_marker("solo"):
            page = warm_pages[base] = warm_pages.get(base) or new_page(base, has_touch=True)
            as_new(page, **options)
        else:
            page = new_page(base, **options)
            undoing.callback(page.context.close)
        is_first = False
        listeners = {
            "console": lambda line: line.type == "error" and errors.append(line.text),
            "pageerror": lambda error: errors.append(error),
        }
        if request.node.get_closest_marker("site"):  # elsewhere the pages' policy logs an error
            listeners["request"] = lambda sent: is_near(sent.url, base) or errors.append(sent.url)
        for event, listener in listeners.items():
            page.on(event, listener)
            undoing.callback(page.remove_listener, event, listener)
        if isinstance(server, Site):
            server.adopt(page)
        page.goto(link)
        return page

    with undoing:
        yield open_page
