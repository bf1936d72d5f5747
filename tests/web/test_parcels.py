import json
import zlib
from base64 import urlsafe_b64encode

import pytest

from letterduel.app.sharing import parcels
from letterduel.errors import BadInput


def link(**words):
    content = {"format": parcels.FORMAT, "version": 1}
    content["words"] = {"name": "Animals", "entries": ["otter"], **words}
    return urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).rstrip(b"=") + b"z"


@pytest.mark.parametrize(
    "damage", [{"clues": ["\ud800"]}, {"entries": ["otter", "\udc00"]}, {"language": "x" * 99}]
)
def test_what_could_not_be_stored_is_refused(damage):
    assert parcels.unpack(link()).words.entries == ["otter"]
    with pytest.raises(BadInput, match="damaged"):
        parcels.unpack(link(**damage))


def test_a_link_reads_back_and_one_that_is_cut_short_is_refused():
    parcel = parcels.unpack(link(clues=["it swims"]))
    packed = parcels.pack(parcel).encode()
    assert parcels.unpack(packed) == parcel and parcels.unpack(packed).id == parcel.id
    assert parcel.id != parcels.unpack(link()).id
    with pytest.raises(BadInput, match="cut short"):
        parcels.unpack(packed[:-8])
