"""Results and stored rows as JSON."""

import msgspec


def _plain(value: object) -> object:
    """msgspec takes no subclass, such as a `Message` or NumPy's float."""
    if isinstance(value, str | float):
        return str(value) if isinstance(value, str) else float(value)
    raise NotImplementedError(type(value))


encode = msgspec.json.Encoder(enc_hook=_plain).encode
