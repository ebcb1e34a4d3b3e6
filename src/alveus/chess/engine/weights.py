"""The numbers in the network: the trained ones, or plain material for a second opinion."""

import ctypes
import functools
import zipfile
from pathlib import Path

from alveus.chess.engine.network import INPUTS, Network
from alveus.chess.engine.worths import USUAL_WORTHS
from alveus.chess.kernel.position import PEDES, REX, ROCHUS
from alveus.core.support import Support
from alveus.jit import allocate

NETWORK_FILE = Path(__file__).with_name("network.npz")
NETWORK_SUPPORT = Support(
    "The chess network",
    promotion=("waits", "barred", "always"),
    regina=("any", "first"),
    stalemate=("loss", "draw"),
    bare_king=("plays", "loses"),
    array=("e-file", "d-file", "crossed"),
    quiet=...,
    # It never met these, but they change only a man's first move.
    double_step=("no", "yes", "until-capture"),
    regina_moves=("1x1", "1x1/2x2-first"),
)


def material_worths(by_kind: tuple[int, ...] = USUAL_WORTHS) -> list[int]:
    """Material, with just enough love of the centre and of advancing to make progress."""
    worths = [0] * INPUTS
    for square in range(64):
        rank, file = divmod(square, 8)
        centrality = int(7 - abs(file - 3.5) - abs(rank - 3.5))
        placing = {PEDES: 5 * rank, ROCHUS: 2 * centrality, REX: 3 * centrality}
        for kind in range(PEDES, REX + 1):
            worths[64 * (kind - 1) + square] = by_kind[kind] + placing.get(kind, 6 * centrality)
    return worths


@functools.lru_cache(maxsize=16)
def load_network(path: Path | None, by_kind: tuple[int, ...] = USUAL_WORTHS) -> Network:
    """The network in a file, or with None one that knows only these worths of the men."""
    network = allocate(Network, 1)[0]
    if path is None:
        for index, worth in enumerate(material_worths(by_kind)):
            network.worths[index] = worth
        return network
    # Each of NumPy's files ends with its numbers. A browser need not load NumPy to copy them.
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            field = getattr(network, name.removesuffix(".npy"))
            size = ctypes.sizeof(field)
            ctypes.memmove(field, archive.read(name)[-size:], size)
    return network
