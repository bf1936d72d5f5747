"""Brings the .po files in line with the code. With a language's code, it also starts that one.

python scripts/update_catalogues.py [CODE]
"""

import sys
from copy import deepcopy
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from letterduel.messages.catalogues import FOLDER
from letterduel.words.languages import LANGUAGES

_PYTHON = [("cli/**", "ignore"), ("arena/**", "ignore"), ("**.py", "python")]
_PYTHON_KEYWORDS = {
    **dict.fromkeys(["_", "N_", "Message", "Refusal", "doubt", "refusal"]),
    **dict.fromkeys(["ngettext", "Plural"], (1, 2)),
    "refused_if_damaged": (2,),
}
_SCRIPTS = [("**.js", "javascript")]
_SCRIPT_KEYWORDS = {**dict.fromkeys(["t", "tWith", "N_"]), "tn": (1, 2)}


def template() -> Catalog:
    """Every message of the web app."""
    found = Catalog()
    options = {"**.js": {"parse_template_string": True}}
    package = FOLDER.parents[1]
    for methods, keywords in (_PYTHON, _PYTHON_KEYWORDS), (_SCRIPTS, _SCRIPT_KEYWORDS):
        for file, _, message, comments, _ in extract_from_dir(
            package, methods, options, keywords, ["Translators:"], strip_comment_tags=True
        ):
            found.add(message, locations=[(file, 0)], auto_comments=comments)
    for language in LANGUAGES.values():
        found.add(language.name, auto_comments=["A language's name."])
    return found


def update(file: Path, messages: Catalog) -> None:
    catalogue = Catalog(file.stem, project="letterduel", header_comment="", fuzzy=False)
    if file.exists():
        with file.open("rb") as old:
            catalogue = read_po(old)
    catalogue.update(deepcopy(messages), no_fuzzy_matching=True, update_creation_date=False)
    catalogue.version = catalogue.msgid_bugs_address = catalogue.last_translator = ""
    catalogue.language_team, catalogue.revision_date = "none", catalogue.creation_date
    known = Locale.parse(file.stem).languages
    for code, language in LANGUAGES.items():
        message = catalogue[language.name]
        message.string = message.string or known.get(code, "")
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
    with file.open("wb") as new:
        write_po(new, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    messages = template()
    for path in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}:
        update(path, messages)
