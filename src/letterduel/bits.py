"""Bit helpers for interpreted kernels. Compiled kernels inline their twins in bits.pxd."""

_ALL_64 = (1 << 64) - 1


def bit(index: int) -> int:
    return 1 << index


def popcount(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def scramble(seed: int, value: int) -> int:
    """Mix a value into a running 64-bit hash."""
    mixed = (seed ^ value) * 0x9E3779B97F4A7C15 & _ALL_64
    return mixed ^ mixed >> 32
