"""Text that is refused, or read with a warning."""

import pytest

from letterduel.errors import BadInput


def test_letters_lost_in_saving_are_reported(load):
    assert "UTF-8" in load("a?aç\nev".encode("cp1252")).reading.doubts[-1]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("ant,bee,cat\ndog,eel,fox", {}, "--column to take one column, or --format list"),
        ("Word,Clue,Word\nant,x,bee", {}, "choose one with --column"),
        ("Week 1,Week 2\nant,bee\ncat,dog", {}, "lists side by side"),
        ("List A\tList B\nant\tbee\ncat\tdog", {}, "lists side by side"),
        ("a: &x [ant]\nb: *x", {"format": "yaml"}, "aliases"),
        ("---\n- ant\n- [bee", {}, "not valid YAML at line"),
        ("---\n" + "[" * 9_000, {}, "YAML"),
        ('<!DOCTYPE kvtml [<!ENTITY a "b">]><kvtml><e><o>&a;</o></e></kvtml>', {}, "damaged KVTML"),
        ("Word,Clue\nant,small", {"column": "Wort"}, r"no column 'Wort'.*1 \(Word\)"),
        ("ant\nbee", {"sheet": 2}, "has no sheets"),
        ("ant\nbee", {"format": "pdf"}, "no format 'pdf'"),
        (
            "otter it is a sleek mammal that swims in rivers and dives for the fish that it eats\n"
            * 3,
            {},
            "too long to be words",
        ),
        ('show(\n{\n"word": "otter"\n})', {}, "looks like a program"),
        ("[Quiz]\nmaxTries=3\n[Words]\notter=swims", {}, "looks like a program"),
        ("Word,Clue\n", {}, "no words under its header"),
        ('["ant",\n"bee', {}, "not valid JSON.*line 2"),
        ("[" * 100_000, {}, "nested too deeply"),
        ('{"words": ["ant"], "terms": ["bee"]}', {}, "no one array"),
    ],
)
def test_refusals(load, text, options, message):
    with pytest.raises(BadInput, match=message):
        load(text, **options)


def test_an_absurd_run_of_accents_is_one_long_entry(load):
    assert load("cat\na" + "\u0301\u0323" * 200_000).entries == ("cat",)


def test_an_encoding_that_is_not_for_files(load):
    with pytest.raises(BadInput, match="encoding"):
        load("bär", encoding="idna")
