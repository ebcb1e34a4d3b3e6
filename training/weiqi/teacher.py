"""KataGo's analysis engine, asked for its first impression of a position."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from training.weiqi.examples import NOT_A_CHOICE, Examples

KOMI = 7.0
LOPSIDED = 30  # Beyond this lead, KataGo's figure strays far from the sum of its ownership.
_SETTINGS = {
    "logToStderr": "false",
    "reportAnalysisWinratesAs": "SIDETOMOVE",
    "maxVisits": 1,
    "numAnalysisThreads": 1,
    "numSearchThreadsPerAnalysisThread": 1,
    "numEigenThreadsPerModel": 1,
    "nnMaxBatchSize": 1,
    "nnCacheSizePowerOfTwo": 10,
    "ignorePreRootHistory": "false",
}


@dataclass
class Line:
    """A game so far. Colours are "B" and "W"; points are text such as "Q16"."""

    width: int
    height: int
    setup: list[tuple[str, str]] = field(default_factory=list)
    first: str = "B"
    moves: list[str] = field(default_factory=list)

    def colour_at(self, ply: int) -> str:
        return "BW"[(ply + (self.first == "W")) % 2]


class RefusedError(Exception):
    """The teacher would not accept a line, usually for an illegal move in a record."""


class Teacher:
    def __init__(self, process: "subprocess.Popen[str]", size: tuple[int, int]) -> None:
        assert process.stdin and process.stdout
        self._questions, self._answers = process.stdin, process.stdout
        self.size = size

    def label(self, line: Line, example: Examples) -> Examples:
        """Fill in the example, which holds the position at the end of the line."""
        query = {
            "id": "q",
            "rules": "chinese",
            "komi": KOMI,
            "whiteHandicapBonus": "0",
            "boardXSize": line.width,
            "boardYSize": line.height,
            "initialStones": line.setup,
            "initialPlayer": line.first,
            "moves": [(line.colour_at(ply), move) for ply, move in enumerate(line.moves)],
            "includePolicy": True,
            "includeOwnership": True,
        }
        print(json.dumps(query), file=self._questions, flush=True)
        answer = json.loads(self._answers.readline())
        if "policy" not in answer:
            raise RefusedError(answer)
        own_komi = KOMI if line.colour_at(len(line.moves)) == "W" else -KOMI
        *placing, example["passing"] = answer["policy"]
        for name, from_the_top in (("placing", placing), ("ownership", answer["ownership"])):
            example[name] = np.reshape(from_the_top, (line.height, line.width))[::-1]
        example["placing"][example["placing"] < 0] = NOT_A_CHOICE
        lead = answer["rootInfo"]["scoreLead"] - own_komi
        example["lead"] = lead if abs(lead) < LOPSIDED else sum(answer["ownership"])
        example["fate"], example["margin"] = example["ownership"], np.nan
        example["expectation"] = answer["rootInfo"]["winrate"]
        return example


@contextmanager
def open_teacher(network: Path, size: tuple[int, int]) -> Iterator[Teacher]:
    """Start KataGo for one size of board: a network is quicker on a small one."""
    settings = _SETTINGS | {
        "maxBoardXSizeForNNBuffer": size[0],
        "maxBoardYSizeForNNBuffer": size[1],
    }
    overrides = ",".join(f"{key}={value}" for key, value in settings.items())
    command = ["katago", "analysis", "-model", network, "-config", "/dev/null"]
    with subprocess.Popen(
        [*map(str, command), "-override-config", overrides],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        yield Teacher(process, size)
