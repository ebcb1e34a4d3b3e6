"""Play, fit, and play again with the better network."""

from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from alveus.chess.engine.weights import NETWORK_FILE, load_network
from training.chess import fit
from training.chess.selfplay import generate
from training.files import saving

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_POSITIONS = 1_000_000  # In a round.
_NODES = 600  # A move's search ends with the first depth that passes this.
_WINDOW = 24  # How many rounds' games are learnt from.
_PASSES, _LAST_PASSES = 1, 5  # Over those games, in each round and in the last.


def main(
    folder: Annotated[Path, typer.Argument(help="For the games.")],
    until: Annotated[int, typer.Option(help="The number of the last round.")],
) -> None:
    """Train the chess network on from its checkpoint. Each round replaces both."""
    torch.set_num_threads(1)
    done, parameters = torch.load(CHECKPOINT) if CHECKPOINT.exists() else (0, fit.new_parameters())
    for number in range(done + 1, until + 1):
        games = folder / f"games-{number:03}.npy"
        if not games.exists():
            load_network.cache_clear()
            player = load_network(NETWORK_FILE if number > 1 else None)
            with saving(games) as file:
                np.save(file, generate(player, _POSITIONS, _NODES, seed=number))
        window = sorted(folder.glob("games-*.npy"))[-_WINDOW:]
        examples = np.concatenate([np.load(path, mmap_mode="r") for path in window])
        loss, held_out = fit.fit(parameters, examples, _LAST_PASSES if number == until else _PASSES)
        print(f"round {number}: loss {loss:.5f}, held out {held_out:.5f}", flush=True)
        with saving(NETWORK_FILE) as file:
            np.savez_compressed(file, allow_pickle=False, **fit.quantise(parameters))
        with saving(CHECKPOINT) as file:
            torch.save((number, parameters), file)


typer.run(main)
