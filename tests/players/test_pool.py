import atexit
import math
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

from alveus import EngineError
from alveus.players import deadline
from alveus.players.pool import Pool, WorkerError, checkpoint


def crash(text):
    checkpoint(text, math.inf)
    os._exit(3)


def hang():
    checkpoint("so far", 0.1)
    time.sleep(600)


@pytest.fixture
def pool():
    with Pool(1) as pool:
        yield pool
    assert not multiprocessing.active_children()


def test_results_and_errors_come_back_from_one_process(pool):
    first = pool.submit(os.getpid).result()
    assert list(pool.map(abs, [-1, -2, 3])) == [1, 2, 3]
    with pytest.raises(ValueError, match="invalid literal"):
        pool.submit(int, "one").result()
    assert pool.submit(os.getpid).result() == first != os.getpid()


def be_stopped_while_exiting():
    atexit.register(signal.raise_signal, signal.SIGTERM)


def test_a_worker_that_is_stopped_while_it_exits_is_silent(capfd):
    with Pool(1) as pool:
        pool.submit(be_stopped_while_exiting).result()
    assert capfd.readouterr().err == ""


def test_a_hung_or_dead_worker_is_replaced(pool):
    hung, crashed = pool.submit(hang).exception(), pool.submit(crash, "there").exception()
    assert isinstance(hung, WorkerError)
    assert (hung.hung, hung.checkpoint) == (True, "so far")
    assert (crashed.hung, crashed.checkpoint) == (False, "there")


def test_work_that_always_crashes_is_given_up(pool):
    with pytest.raises(EngineError, match=r"ended 3 times .* status 3"):
        pool.submit(os._exit, 3).result()


def test_cancelling_and_closing_end_running_work(pool):
    pool.submit(abs, 0).result()
    running, following = pool.submit(time.sleep, 600), pool.submit(abs, -1)
    time.sleep(0.1)
    assert running.cancel()
    assert following.result() == 1
    unfinished = [pool.submit(time.sleep, 600) for _ in range(2)]
    pool.shutdown()
    assert all(isinstance(future.exception(), EngineError) for future in unfinished)


def test_a_busy_worker_ends_when_its_parent_is_killed():
    script = (
        "import os, time; from alveus.players.pool import Pool; pool = Pool(1);"
        "worker = pool.submit(os.getpid).result(); busy = pool.submit(time.sleep, 600);"
        "time.sleep(0.2); print(worker, flush=True); busy.result()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        worker = int(parent.stdout.readline())
        assert psutil.pid_exists(worker)
        parent.kill()
        parent.communicate(timeout=300)  # It returns once the worker has ended too.


def test_a_deadline_forgives_a_suspension(monkeypatch):
    clock = iter([0, 3600, *range(3601, 3700)])
    monkeypatch.setattr(deadline, "time", SimpleNamespace(monotonic=clock.__next__))
    assert sum(iter(deadline.Deadline(10).next_wait, 0)) == 8
