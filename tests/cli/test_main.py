"""What every command shares: start-up, exit codes and messages."""

import os
import select
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer.main

from alveus import cli

ALVEUS = [sys.executable, "-m", "alveus"]
linux_only = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")


def fail_with(error, monkeypatch, capfd):
    def app(**_):
        raise error

    monkeypatch.setattr(cli, "app", app)
    with pytest.raises(SystemExit) as exit:
        cli.main()
    assert exit.value.code == 1
    return capfd.readouterr().err


def test_version(run_alveus):
    assert run_alveus("--version").stdout == f"alveus {version('alveus')}\n"


@pytest.mark.parametrize("arguments", [["--help"], ["rules", "weiqi"]])
def test_help_and_rules_load_nothing_slow(arguments, run_alveus):
    done = run_alveus(*arguments, env={"PYTHONPROFILEIMPORTTIME": 1})
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "typer" in imported
    assert not imported & {"numba", "llvmlite", "fastapi", "onnxruntime", "scipy", "matplotlib"}


def test_with_no_command_it_serves(monkeypatch, invoke):
    served = []
    monkeypatch.setattr(cli.serve, "serve", lambda: served.append(True))
    assert (invoke().exit_code, served) == (0, [True])


def test_completion(run_alveus):
    asked = {"_ALVEUS_COMPLETE": "complete_bash", "COMP_WORDS": "alveus perft w", "COMP_CWORD": 2}
    assert run_alveus(env=asked).stdout.split() == ["weiqi"]


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["dance"], 2, "No such command"),
        (["perft", "chess"], 2, "Missing argument"),
        (["rules", "chess", "--rules", "shatrang"], 1, "Did you mean 'shatranj'?"),
    ],
)
def test_failures_go_to_standard_error(arguments, code, words, run_alveus):
    done = run_alveus(*arguments)
    assert (done.returncode, done.stdout) == (code, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (
            FileNotFoundError(2, "No such file", "my game.pgn"),
            "alveus: my game.pgn: No such file\n",
        ),
        (OSError("The port is in use."), "alveus: The port is in use.\n"),
        (MemoryError(), "not enough memory"),
        (KeyError("x"), "A fault in Alveus itself: KeyError('x')"),
    ],
)
def test_any_error_becomes_one_line(error, words, monkeypatch, capfd):
    assert words in fail_with(error, monkeypatch, capfd)


def test_a_terminal_without_chinese_still_gets_the_rules(run_alveus):
    done = run_alveus("rules", "weiqi", env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "(??)" in done.stdout) == (0, True)


def test_a_closed_pipe_is_not_worth_a_message():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        done = subprocess.run([*ALVEUS, "--version"], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


@linux_only
def test_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*ALVEUS, "--version"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"alveus: No space left on device\n")


@linux_only
@pytest.mark.parametrize("arguments", [["perft", "chess", "30"], ["perft", "weiqi", "30"], ["uci"]])
def test_ctrl_c_stops_endless_work(arguments):
    # Says when the work is under way.
    program = """if True:
        from alveus import __main__, chess, weiqi
        counters = {kind: kind._perft for kind in (chess.Board, weiqi.Board)}
        def announce(board, depth):
            count = counters[type(board)](board, depth)
            print("info", flush=True)
            return count
        chess.Board._perft = weiqi.Board._perft = announce
        __main__.main()
    """
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program, *arguments], text=True, **pipes) as work:
        try:
            print("go infinite", file=work.stdin, flush=True)
            assert select.select([work.stdout], [], [], 600)[0]
            assert work.stdout.readline().startswith("info")
            work.send_signal(signal.SIGINT)
            assert "Traceback" not in work.communicate(timeout=60)[1]
            assert work.returncode == 130
        finally:
            work.kill()


def test_every_command_is_in_the_manual(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "commands.md").read_text(encoding="utf-8")
    listed = "".join(row.split("|")[1] for row in manual.splitlines() if row.startswith("| "))
    for name, command in typer.main.get_command(cli.app).commands.items():
        assert command.help
        assert f"`{name}`" in listed
