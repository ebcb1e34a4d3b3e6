"""Label, learn, and label again where the student's own play leads. Then narrow it, and go on."""

import shutil
from pathlib import Path
from typing import Annotated

import torch
import typer

from alveus.weiqi.engine.network import NETWORK_FILE
from training.weiqi.export import export, write_canaries
from training.weiqi.fit import Library, Student
from training.weiqi.label import Sources, label_file
from training.weiqi.model import Model
from training.weiqi.narrow import narrowed

_SEASONING = ("nine", "ending", "other", "opening", "other", "nine", "ending", "other")
_FIRST_KINDS = tuple(kind for other in _SEASONING for kind in ("middle", other))
_LATER_KINDS = ("own", "own", "own", "ending")
_LAST_KINDS = (
    *("middle", "tangled", "own", "ending", "middle", "tangled"),
    *("other", "middle", "opening", "tangled", "nine"),
)
_STAGE_STEPS = 3000


def main(
    folder: Annotated[Path, typer.Argument(help="For labels and checkpoints.")],
    games: Annotated[Path, typer.Option(help="A folder of SGF records.")],
    small_teacher: Annotated[Path, typer.Option(help="KataGo's g170 b6c96 network.")],
    large_teacher: Annotated[Path, typer.Option(help="KataGo's g170e b10c128 network.")],
    katago: Path = Path("katago"),
    first_files: Annotated[int, typer.Option(help="Files of labels before any training.")] = 76,
    later_files: Annotated[int, typer.Option(help="More after each 3,000 steps.")] = 1,
    last_files: Annotated[int, typer.Option(help="More for the narrowed network.")] = 54,
    steps: int = 24_000,
    last_steps: Annotated[int, typer.Option(help="Steps after narrowing.")] = 10_000,
    ship: Annotated[bool, typer.Option(help="Replace the package's network.")] = True,
) -> None:
    """Make the weiqi network. Run it again to resume."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    sources = Sources(katago, small_teacher, large_teacher, sorted(games.rglob("*.sgf")))
    if not sources.records:
        raise typer.BadParameter(f"{games} holds no .sgf file.")
    network, stages = folder / "network.onnx", -(-steps // _STAGE_STEPS)

    def label(kinds: tuple[str, ...], numbers: range) -> Library:
        for number in numbers:
            path = folder / "labels" / f"{number:05}.npz"
            if not path.exists():
                label_file(path, kinds[number % len(kinds)], number, sources, network)
        return Library(folder / "labels")

    library = label(_FIRST_KINDS, range(first_files))
    wide = Student(folder / "wide.pt", Model(), is_novice=True)
    for stage in range(max(wide.step - 1, 0) // _STAGE_STEPS, stages):
        library = label(_LATER_KINDS, range(first_files + stage * later_files))
        wide.learn(library, min((stage + 1) * _STAGE_STEPS, steps), steps)
        export(wide.model, library.held_out.cells, network)

    library = label(_LAST_KINDS, range(first_files + (stages - 1) * later_files + last_files))
    model = narrowed(wide.model, library.held_out.cells)
    Student(folder / "narrow.pt", model, is_novice=False).learn(library, last_steps, last_steps)
    export(model, library.held_out.cells, network)
    if ship:
        shutil.copyfile(network, NETWORK_FILE)
        write_canaries(model, library.held_out.cells[::32])


typer.run(main)
