import pytest

from letterduel import Lexicon


@pytest.fixture
def load(tmp_path):
    def load_text(text, **options):
        (tmp_path / "list").write_bytes(text.encode() if isinstance(text, str) else text)
        return Lexicon.load(tmp_path / "list", **options)

    return load_text
