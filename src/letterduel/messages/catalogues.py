"""The translations: a .po file for each language, among ours or in the data folder's `locales`."""

import io
import json
import re
from functools import cache
from gettext import GNUTranslations, NullTranslations, c2py
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

import polib

from letterduel.base.files import cause_of, data_folder
from letterduel.base.message import ENGLISH, Message
from letterduel.base.text import printable, quoted
from letterduel.errors import BadInput

FOLDER = Path(__file__).with_name("locales")
# Translators: the name of your language, in your language.
_OWN_NAME = Message("English (the language of these pages)")
_NAME = (
    r"(?P<language>[a-z]{2,3})([-_](?P<script>[a-z]{4}))?([-_](?P<region>[a-z]{2}|[0-9]{3}))?"
    r"(\.[\w-]+)?([-_@](?P<modifier>[a-z]{5,10}|euro))?"
)
_SCRIPTS = {"latin": "latn", "cyrillic": "cyrl", "devanagari": "deva", "euro": None}
_COUNTS_SHOWN = 200  # beyond these, plural rules repeat in each hundred


class _Catalogue(NamedTuple):
    translations: GNUTranslations
    forms: list[int]
    """Which form each count takes."""
    messages: dict[str, list[str]]
    """Those that the pages' scripts may ask for."""


@cache
def _files() -> dict[str, Path]:
    folders = FOLDER, data_folder() / "locales"
    # macOS leaves a hidden twin beside each file that it copies.
    return {_tag(file.stem): file for folder in folders for file in folder.glob("[!.]*.po")}


def _tag(name: str) -> str:
    """gettext's name for a language, such as `sr_RS@latin`, as a browser has it."""
    parts = re.fullmatch(_NAME, name.lower())
    if not parts:
        raise BadInput(f"name the catalogue {quoted(name + '.po')} by its language, as in pt_BR.po")
    script = parts["script"] or _SCRIPTS.get(parts["modifier"])
    variant = parts["modifier"] if parts["modifier"] not in _SCRIPTS else None
    return "-".join(filter(None, [parts["language"], script, parts["region"], variant]))


def codes() -> list[str]:
    return [*dict.fromkeys([ENGLISH, *sorted(_files())])]


def asked_for(accept_language: str) -> str:
    """The first of a header's languages that has a catalogue."""
    tags = (each.partition(";")[0].strip().lower() for each in accept_language.split(","))
    wanted = (tag.rsplit("-", cut)[0] for tag in tags for cut in range(3))
    return next((code for code in wanted if code in _files() or code == ENGLISH), ENGLISH)


def own_names() -> dict[str, str]:
    """Raises BadInput if a catalogue cannot be read."""
    return {ENGLISH: "English"} | {code: _own_name(code) for code in codes()[1:]}


def _own_name(code: str) -> str:
    """Ours are known to be sound, so only that entry of each is parsed."""
    if (file := _files()[code]).parent == FOLDER:
        entries = file.read_text(encoding="utf-8").split("\n\n")
        return polib.pofile(next(each for each in entries if _OWN_NAME in each))[0].msgstr
    name = translations(code).gettext(_OWN_NAME)
    return code if name == _OWN_NAME else name


@cache
def translations(code: str) -> NullTranslations:
    return _read(code).translations if code in _files() else NullTranslations()


@cache
def as_json(code: str) -> bytes:
    """For the pages' scripts; `index` names all the catalogues."""
    content = own_names() if code == "index" else for_scripts(code)
    return json.dumps(content, ensure_ascii=False).encode()


def for_scripts(code: str) -> dict[str, Any]:
    """A page may not evaluate the plural rule, so it gets the rule's values."""
    catalogue = _read(code)
    return {"forms": catalogue.forms, "messages": catalogue.messages}


def fits(entry: polib.POEntry) -> bool:
    """Whether it is translated, and asks for no value that its message lacks."""
    if entry.msgctxt or "\0" in entry.msgid + entry.msgid_plural:  # gettext's own separator
        return False
    try:
        given = _fields(entry.msgid) | _fields(entry.msgid_plural)
        return entry.translated() and all(_fields(form) <= given for form in _forms(entry))
    except ValueError:
        return False


@cache
def _read(code: str) -> _Catalogue:
    """What does not fit is left out. Ours for that language fills the gaps, or else English."""
    file = _files()[code]
    try:
        catalogue = polib.pofile(file.read_text(encoding="utf-8-sig"))
        header = catalogue.metadata.get("Plural-Forms", "plural=n != 1")
        rule = header.rpartition("plural=")[2].strip("; ")
        forms = [*map(c2py(rule), range(_COUNTS_SHOWN))]
    except (OSError, ValueError, ArithmeticError, SyntaxError) as error:
        cause = printable(cause_of(error)[:200])
        raise BadInput(f"cannot read {quoted(str(file), 200)}: {cause}") from None
    catalogue[:] = filter(fits, catalogue)
    if file.parent != FOLDER and (ours := FOLDER / f"{code}.po").is_file():
        known = {entry.msgid for entry in catalogue}
        catalogue += [
            entry
            for entry in polib.pofile(ours.read_text(encoding="utf-8"))
            if entry.msgid not in known
            and fits(entry)
            and len(entry.msgstr_plural) in (0, max(forms) + 1)
        ]
    # gettext reads the header again, and more strictly, so it gets only what has been checked.
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": f"nplurals={max(forms) + 1}; plural={rule};",
    }
    messages = {entry.msgid: _forms(entry) for entry in catalogue if not _is_only_pythons(entry)}
    return _Catalogue(GNUTranslations(io.BytesIO(catalogue.to_binary())), forms, messages)


def _is_only_pythons(entry: polib.POEntry) -> bool:
    return {Path(file).suffix for file, _line in entry.occurrences} == {".py"}


def _forms(entry: polib.POEntry) -> list[str]:
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {(*field,) for _, *field in Formatter().parse(text) if field[0] is not None}
