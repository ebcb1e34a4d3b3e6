"""Operations that the processor has and Python lacks.

Each body here says what the operation means, and runs when the compiler is off.
`instructions.py` gives the machine code. Sets of bits are signed 64-bit integers throughout:
Numba silently turns a mix of signed and unsigned ones into floats.
"""

import ctypes
from typing import Any, TypeVar, cast

from alveus.jit.memory import Array, Struct

S = TypeVar("S", bound=Struct)
LANES = 256
_ALL_BITS = 2**64 - 1


def wrap(number: int) -> int:
    """The low 64 bits, as a signed number. Compiled arithmetic does this by itself."""
    return ctypes.c_int64(number).value


def shift_right(bits: int, places: int) -> int:
    """Shift, filling with zeros where `>>` would copy the sign."""
    return wrap((bits & _ALL_BITS) >> places)


def count_bits(bits: int) -> int:
    return (bits & _ALL_BITS).bit_count()


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set. There must be one."""
    return (bits & -bits).bit_length() - 1


def highest_bit(bits: int) -> int:
    """The place of the highest bit that is set. There must be one."""
    return (bits & _ALL_BITS).bit_length() - 1


def weigh_squares(levels: Array[int], weights: Array[int], ceiling: int) -> int:
    """Clip `LANES` 16-bit levels, and sum their squares times the weights.

    The ceiling times any weight must fit in 16 bits, and the sum in 32. Written as a loop, this
    is compiled with 64-bit lanes and takes six times the instructions.
    """
    return sum(min(max(levels[lane], 0), ceiling) ** 2 * weights[lane] for lane in range(LANES))


def scratch(kind: type[S]) -> S:
    """A struct that lives until the calling kernel returns. It starts out holding rubbish."""
    struct = cast(Any, kind())
    ctypes.memset(ctypes.byref(struct), 0x35, ctypes.sizeof(struct))
    return cast(S, struct)


def clear(struct: Struct) -> None:
    memory = cast(Any, struct)
    ctypes.memset(ctypes.byref(memory), 0, ctypes.sizeof(memory))


def copy(source: S, target: S) -> None:
    ctypes.pointer(cast(Any, target))[0] = source


def read_shared(flags: Array[int], index: int) -> int:
    """Read what another thread may have written. A plain read could be hoisted out of a loop."""
    return flags[index]


def prefetch(struct: Struct) -> None:
    """Start to fetch memory that will be needed soon. This changes nothing but speed."""
