"""A class playing at once against the lower levels: how soon moves are confirmed and answered.

python benchmarks/classroom.py [--games 30] [--seconds 120]

Half the pupils play chess, and the rest weiqi on 9x9 and 19x19. Each thinks for one to three
seconds, plays a random move, and watches the game as the page does. They run on this machine too.
"""

import argparse
import asyncio
import contextlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import httpx
import psutil

TABLES = (("chess", ""), ("weiqi", "size=9"), ("chess", "shatranj"), ("weiqi", ""))
LEVELS = (1, 2, 3)


@dataclass
class Log:
    confirmations: list[float] = field(default_factory=list)
    replies: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class Pupil:
    def __init__(self, url: str, number: int) -> None:
        self.http = httpx.AsyncClient(base_url=url + "api", timeout=600, trust_env=False)
        self.chance, self.level = random.Random(number), LEVELS[number % len(LEVELS)]
        self.position = dict(zip(("game", "rules"), TABLES[number % len(TABLES)], strict=True))

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        answer = (await self.http.request(method, path, json=body)).raise_for_status()
        return answer.json() if answer.content else None

    async def play(self, until: float, log: Log) -> None:
        try:
            while time.monotonic() < until:
                await self._play_one_game(until, log)
        except (httpx.HTTPError, RuntimeError) as error:
            log.errors.append(repr(error))

    async def _play_one_game(self, until: float, log: Log) -> None:
        new = {"position": self.position, "side": "white", "level": self.level}
        game = await self.ask("POST", "/games", new)
        path = f"/games/{game['id']}"
        while game["phase"] == "playing" and time.monotonic() < until:
            watching = asyncio.create_task(self.ask("GET", f"{path}?after={game['revision']}"))
            await asyncio.sleep(self.chance.uniform(1, 3))
            move = self.chance.choice(game["view"]["legal"])["move"]
            began = time.monotonic()
            action = {"action": "move", "text": move, "revision": game["revision"]}
            await self.ask("POST", f"{path}/actions", action)
            log.confirmations.append(time.monotonic() - began)
            game = await watching
            while game["phase"] == "playing" and game["turn"] != "white":
                if game["trouble"]:
                    raise RuntimeError(game["trouble"])
                game = await self.ask("GET", f"{path}?after={game['revision']}")
            log.replies.append(time.monotonic() - began)


def report(name: str, seconds: list[float], target: float) -> None:
    cuts = statistics.quantiles(seconds, n=20, method="inclusive")
    within = sum(one <= target for one in seconds) / len(seconds)
    print(
        f"{name}: median {1000 * cuts[9]:.0f} ms, 95% {1000 * cuts[18]:.0f} ms, worst "
        f"{1000 * max(seconds):.0f} ms; {within:.1%} within {target:g} s (n={len(seconds)})"
    )


async def run(url: str, server: psutil.Process, games: int, seconds: float) -> None:
    pupils, log, peak = [Pupil(url, number) for number in range(games)], Log(), 0
    await asyncio.gather(*(pupil.ask("GET", "/about") for pupil in pupils))  # For the cookie.
    await asyncio.gather(*(pupil.ask("POST", "/prepare", pupil.position) for pupil in pupils))
    spent_before = cpu_seconds(server)
    lesson = asyncio.gather(*(pupil.play(time.monotonic() + seconds, log) for pupil in pupils))
    while not lesson.done():
        peak = max(peak, sum(one.memory_info().rss for one in (server, *server.children())))
        await asyncio.wait([lesson], timeout=1)
    spent = cpu_seconds(server) - spent_before
    print(f"{games} games at levels {LEVELS} for {seconds:g} s, on {os.cpu_count()} cores")
    report("Move confirmed", log.confirmations, 0.1)
    report("Computer's reply", log.replies, 2)
    print(f"CPU of the server and its workers: {1000 * spent / len(log.replies):.0f} ms a move")
    print(f"Their peak memory (resident, summed): {peak / 1e6:.0f} MB")
    print(f"Errors: {len(log.errors)}", *log.errors, sep="\n")


def cpu_seconds(server: psutil.Process) -> float:
    return float(sum(sum(one.cpu_times()[:2]) for one in (server, *server.children())))


@contextlib.contextmanager
def serving() -> Iterator[tuple[str, psutil.Process]]:
    """A shared server on loopback, with no saved games."""
    command = [sys.executable, "-m", "alveus", "serve", "--no-browser", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [*command, "--allow-host", "localhost"],
            env=os.environ | {"ALVEUS_HOME": home},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1], psutil.Process(server.pid)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=120)
    chosen = parser.parse_args()
    with serving() as (url, server):
        asyncio.run(run(url, server, chosen.games, chosen.seconds))


if __name__ == "__main__":
    main()
