"""The engine of another checkout, in a process of its own. GTP could not carry Hyde's rules."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from alveus import Analysis, Engine, Limit, Line, PlayResult


class OtherVersion(Engine[Any, Any]):
    """Plays one game from the usual start. The rules string must mean the same to both versions."""

    def __init__(self, checkout: Path, game: str, *, seed: int | None = None) -> None:
        self._process = subprocess.Popen(
            [sys.executable, Path(__file__).with_stem("other_version_side"), game, str(seed or 0)],
            env=os.environ | {"PYTHONPATH": str(checkout / "src")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._answer()

    def play(self, board: Any, limit: Limit | None = None) -> PlayResult[Any]:
        move, resigned = self._ask("play", board, limit)
        return PlayResult(move=board.parse_san(move), resigned=resigned)

    def analyse(self, board: Any, limit: Limit | None = None, *, multipv: int = 1) -> Analysis[Any]:
        move, score, expectation = self._ask("analyse", board, limit)
        line = Line(moves=(board.parse_san(move),), score=score, expectation=expectation)
        return Analysis(lines=(line,), nodes=0, depth=0, time=0)

    def close(self) -> None:
        self._process.communicate()

    def _ask(self, method: str, board: Any, limit: Limit | None) -> Any:
        question = [method, str(board.rules), list(map(str, board.move_stack)), vars(limit)]
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return self._answer()

    def _answer(self) -> Any:
        assert self._process.stdout
        return json.loads(self._process.stdout.readline())
