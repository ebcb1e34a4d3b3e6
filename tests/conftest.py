"""Fixtures for every test. A test that lacks something skips, and CI fails on any skip."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# The same examples on every run, and no clock: a first call may have to compile.
settings.register_profile(
    "alveus", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("alveus")


def pytest_configure():
    # A shell tells its background jobs to ignore Ctrl-C, and what the tests start would inherit it.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _home_for_wider_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ALVEUS_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def alveus_home(tmp_path_factory, monkeypatch):
    """An empty folder in place of the user's saved games."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ALVEUS_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def shared():
    """The folder of outside test material."""
    folder = os.environ.get("ALVEUS_SHARED")
    if not folder:
        pytest.skip("ALVEUS_SHARED is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def peer():
    """`peer("gnugo")` is the path of an outside program. Of several, the first that is there."""

    def find(*names):
        for name in names:
            if path := shutil.which(name) or shutil.which(name, path="/usr/games"):
                return path
        pytest.skip(f"{' or '.join(names)} is not installed")

    return find


@pytest.fixture(scope="session")
def run_alveus():
    """Runs the command in a process of its own, and gives its `CompletedProcess`.

    `env` adds to the environment. Whatever else happens, there must be no traceback.
    """

    def run(*arguments, input="", env=None, cwd=None, timeout=600):
        done = subprocess.run(
            [sys.executable, "-m", "alveus", *map(str, arguments)],
            input=input,
            env=os.environ | {"PYTHONUTF8": "1"} | {k: str(v) for k, v in (env or {}).items()},
            cwd=cwd,
            timeout=timeout,
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert "A fault in Alveus itself" not in done.stderr, done.stderr
        return done

    return run
