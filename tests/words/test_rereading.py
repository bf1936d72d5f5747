"""A list that comes from the cache is the one that would have been read."""

import pytest

from letterduel import Lexicon
from letterduel.words import shelves
from letterduel.words.lexicon import arguments_of
from letterduel.words.reading import sources


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERDUEL_CACHE", str(folder := tmp_path / "cache"))
    return folder


def all_of(words):
    return arguments_of(words), words.reading, words.dropped, words.origin


@pytest.fixture
def table(tmp_path, american):
    rows = (f"{word};Größe {number}" for number, word in enumerate(american.words[:5_000]))
    (file := tmp_path / "long.csv").write_bytes("\r\n".join(["word;clue", *rows]).encode("cp1252"))
    return file


def test_a_long_file_is_parsed_once_for_each_way_of_reading_it(table, monkeypatch):
    first = Lexicon.load(table)
    assert Lexicon.load(table, column=2).words != first.words
    monkeypatch.setattr(sources, "read_text", None)
    assert all_of(Lexicon.load(table)) == all_of(first)


def test_an_edit_is_noticed_and_old_copies_are_dropped(table, cache):
    for word in ("a" * length for length in range(20, 30)):
        table.write_bytes(table.read_bytes() + f"\r\n{word};new".encode())
        assert Lexicon.load(table).clue(word) == "new"
    assert len([*cache.glob("lists/*")]) == 8


def test_short_lists_and_uploads_are_not_kept(table, cache):
    Lexicon.load(sources.Upload("long.csv", table.read_bytes(), 1 << 20))
    table.write_text("cat\ndog")
    Lexicon.load(table)
    assert not cache.exists()


def test_a_dictionary_is_unpacked_once(monkeypatch):
    def all_words():
        words = Lexicon.load("french-large")
        rare = [(words.spelling(word), words.frequency(word)) for word in words.of_size(8)[-500:]]
        return rare, [words.of_size(size) for size in (*words.sizes, 60)]

    first = all_words()
    monkeypatch.setattr(shelves, "_shelved", None)
    assert all_words() == first
