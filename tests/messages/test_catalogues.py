"""Every message of the web app is in every catalogue, with the same values."""

import ast
import runpy
from string import Formatter

import polib
import pytest
from support.running import ROOT

from letterduel.base.message import Message
from letterduel.errors import BadInput
from letterduel.messages import catalogues
from letterduel.messages.settings import for_the_pages
from letterduel.messages.translation import ngettext, speaking


@pytest.fixture(scope="module")
def messages():
    found = runpy.run_path(str(ROOT / "scripts" / "update_catalogues.py"))["template"]()
    return {each.id[0] if each.pluralizable else each.id for each in found if each.id}


def values(text):
    return {name for _, name, *_ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("file", sorted(catalogues.FOLDER.glob("*.po")), ids=lambda file: file.stem)
def test_nothing_is_missing_or_left_over(messages, file):
    """If this fails, run scripts/update_catalogues.py, and translate what is new."""
    catalogue = polib.pofile(str(file))
    assert {entry.msgid for entry in catalogue if catalogues.fits(entry)} == messages
    for entry in catalogue:
        form = entry.msgstr or entry.msgstr_plural[1]
        assert values(form) == values(entry.msgid_plural or entry.msgid), entry.msgid


def test_values_have_names(messages):
    names = {name for message in messages for name in values(message)}
    assert "word" in names and all(n.isidentifier() or n.startswith("--") for n in names)


def test_the_server_raises_no_error_that_bypasses_the_catalogue():
    bare = [
        ast.unparse(node.exc.args[0])
        for path in (ROOT / "src" / "letterduel" / "web").rglob("*.py")
        if path.name not in ("server.py", "backups.py")  # they speak to the terminal
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call) and node.exc.args
        if isinstance(node.exc.args[0], ast.JoinedStr)
        or isinstance(getattr(node.exc.args[0], "value", None), str)
    ]
    on_no_page = "it is another", "it is of version", "nobody waits"
    assert [text for text in bare if not text.lstrip("f'\"").startswith(on_no_page)] == []


def test_plurals_numbers_and_the_engines_errors():
    error = Message(
        "{file} is {kind}; save the words as plain text, CSV or xlsx",
        file="a {b}",
        kind=Message("a picture"),
    )
    with speaking("de"):
        assert ngettext("{count} word", "{count} words", 12_000) == "12.000 Wörter"
        assert for_the_pages(error).startswith("a {b} ist ein Bild; ")
        assert for_the_pages(Message("Spanish")) == "Spanisch"
    with speaking("fr"):
        assert ngettext("{count} word", "{count} words", 0) == "0 mot"
    with speaking("pt"):  # Babel's rule for Portuguese would give "0 vida"
        assert ngettext("{count} life", "{count} lives", 0) == "0 vidas"


def test_each_language_is_offered_under_its_own_name():
    names = "English Deutsch Español Français Italiano Nederlands Português"
    assert [*catalogues.own_names().values()] == names.split()


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-AT,en;q=0.5", "de"),
        ("xx, FR", "fr"),
        ("it-CH", "it"),
        ("nl-BE", "nl"),
        ("pt-BR", "pt"),
        ("pt-PT", "pt"),
        ("en-GB,es", "en"),
        ("", "en"),
        ("../de", "en"),
    ],
)
def test_the_language_that_a_browser_asks_for(header, code):
    assert catalogues.asked_for(header) == code


@pytest.mark.parametrize("translation", ["{nmae}", "{name.__class__}", "{name:>999}", "{name", ""])
def test_a_translation_that_would_fail_is_not_used(translation):
    assert not catalogues.fits(polib.POEntry(msgid="{name} wins.", msgstr=translation))


@pytest.fixture
def own_catalogue(tmp_path, monkeypatch):
    def write(plural_forms, more=""):
        (file := tmp_path / "own.po").write_text(
            f'msgid ""\nmsgstr "Plural-Forms: {plural_forms}\\n"\n\n'
            'msgid "{count} day"\nmsgid_plural "{count} days"\n'
            f'msgstr[0] "one"\nmsgstr[1] "many"\n\n{more}'
        )
        monkeypatch.setattr(catalogues, "_files", lambda: {str(file): file})
        return str(file)

    return write


@pytest.mark.parametrize("header", ["plural=n > 1", "nplurals;=2; plural=n > 1;"])
def test_a_careless_header_still_gives_its_plural_rule(own_catalogue, header):
    with speaking(own_catalogue(header)):
        assert [ngettext("{count} day", "{count} days", n) for n in (0, 2)] == ["one", "many"]


@pytest.mark.parametrize("rule", ["n % 0", "EXPRESSION", "n \x1b 1", "n ! 1", ""])
def test_a_wrong_plural_rule_is_refused(own_catalogue, rule):
    with pytest.raises(BadInput, match=r"cannot read .*own\.po") as refusal:
        catalogues.translations(own_catalogue(f"nplurals=2; plural={rule};"))
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize("entry", ['msgid "Hi\0{name}"', 'msgctxt "x"\nmsgid "Hi {name}"'])
def test_an_entry_that_could_be_taken_for_another_is_left_out(own_catalogue, entry):
    code = own_catalogue("plural=n > 1", f'{entry}\nmsgstr "{{name}}"')
    assert [*catalogues.for_scripts(code)["messages"]] == ["{count} day"]


def test_a_corrected_catalogue_gets_what_it_lacks_from_ours(tmp_path, monkeypatch):
    ours = catalogues.for_scripts("de")["messages"]
    (file := tmp_path / "de.po").write_text('msgid "Hint"\nmsgstr "Wink"')
    monkeypatch.setattr(catalogues, "_files", lambda: {"de": file})
    assert catalogues._read.__wrapped__("de").messages == ours | {"Hint": ["Wink"]}


def test_catalogues_are_named_as_gettext_and_macos_leave_them(tmp_path, monkeypatch):
    (folder := tmp_path / "locales").mkdir()
    for name in ("sr@latin", "pt_BR", "zh_Hans_CN", "ca@valencia", "._it"):
        (folder / f"{name}.po").touch()
    monkeypatch.setattr(catalogues, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(catalogues, "_files", catalogues._files.__wrapped__)
    own = {*catalogues.codes()} - {file.stem for file in catalogues.FOLDER.glob("*.po")}
    assert own == {"en", "sr-latn", "pt-br", "zh-hans-cn", "ca-valencia"}
    assert catalogues.asked_for("sr-Latn-RS") == "sr-latn"
    (folder / "it copy.po").touch()
    with pytest.raises(BadInput, match=r"it copy\.po.*pt_BR"):
        catalogues.codes()
