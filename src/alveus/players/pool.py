"""The pool of worker processes. Work may hang or crash there without harm to its caller.

Pebble's time-outs charge for a suspended process, and one dead worker breaks a pool of loky's.
"""

import ctypes
import math
import multiprocessing
import os
import pickle
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any, ParamSpec, TypeVar

from alveus.core.engine import EngineError
from alveus.core.messages import Message
from alveus.players.deadline import Deadline

P = ParamSpec("P")
T = TypeVar("T")

_TRIES = 3
_TOLD_TO_STOP = 128 + signal.SIGTERM
# A hang-up, a kill or a request to stop comes from outside, and is no fault of the work.
_ENDED_FROM_OUTSIDE = (-1, -9, -signal.SIGTERM, _TOLD_TO_STOP)
_SECONDS_TO_STOP, _SECONDS_BETWEEN_LOOKS = 3.0, 0.1


class WorkerError(EngineError):
    """Work hung, or crashed its process. `checkpoint` is the last one that it left."""

    def __init__(self, message: str, *, hung: bool = False, checkpoint: str = "") -> None:
        super().__init__(message)
        self.hung, self.checkpoint = hung, checkpoint


class _Checkpoint(ctypes.Structure):
    """Memory that outlives a worker. A message at every move would cost a tenth of a core."""

    _fields_ = (
        ("count", ctypes.c_int),
        ("timeout", ctypes.c_double),
        ("text", ctypes.c_char * 2**16),
    )


_checkpoint = _Checkpoint()  # A worker replaces it with the one that it shares with the pool.


def checkpoint(text: str, timeout: float) -> None:
    """Called by work: record how far it has come, and give it `timeout` seconds from now.

    Work that crashes while its checkpoint has text is not tried again.
    """
    _checkpoint.text, _checkpoint.timeout = text.encode(), timeout
    _checkpoint.count += 1


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool(Executor):
    """Runs picklable work in the order given. Cancelling running work ends its process."""

    def __init__(self, size: int | None = None, timeout: float = math.inf) -> None:
        self.size, self._timeout = size or cores(), timeout
        self._threads = ThreadPoolExecutor(self.size, initializer=_block_ctrl_c)
        self._closed = False
        self._idle = queue.LifoQueue[_Worker]()  # The last one used has its code loaded.
        for _ in range(self.size):
            self._idle.put(_Worker())

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        try:
            work = pickle.dumps(partial(fn, *args, **kwargs))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise ValueError(f"Work for another process must pickle: {error}") from None
        if self._closed:
            raise EngineError("The engines have been stopped.")
        future = Future[T]()
        self._threads.submit(self._run, work, future)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """End every process now. Unfinished work fails."""
        self._closed = True
        self._threads.shutdown()
        while not self._idle.empty():
            self._idle.get().stop()

    def _run(self, work: bytes, future: Future[Any]) -> None:
        worker = self._idle.get()
        try:
            result = worker.run(work, self._timeout, lambda: self._closed or future.cancelled())
            finish = partial(future.set_result, result)
        except Exception as error:
            finish = partial(future.set_exception, error)
        self._idle.put(worker)
        if future.set_running_or_notify_cancel():  # Only now, so that it could be cancelled.
            finish()


class _Worker:
    """One process, started when it is first needed and again whenever it has ended."""

    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None

    def run(self, work: bytes, timeout: float, is_unwanted: Callable[[], bool]) -> Any:
        for _ in range(_TRIES):
            if is_unwanted():
                raise EngineError("The engines have been stopped.")
            if self._process is None:
                self._start()
            self._checkpoint.text, self._checkpoint.timeout = b"", timeout
            try:
                self._pipe.send_bytes(work)
                result, error = self._wait(is_unwanted)
            except (EOFError, OSError):
                status, text = self.stop(), self._checkpoint.text.decode()
                if text and status not in _ENDED_FROM_OUTSIDE:
                    message = f"The engine's process ended, with status {status}."
                    raise WorkerError(message, checkpoint=text) from None
                continue
            if error:
                raise error
            return result
        raise EngineError(
            f"A worker ended {_TRIES} times over one job, last with status {status}. It may lack "
            'memory. In a script, start the work under `if __name__ == "__main__":`.'
        )

    def stop(self) -> int | None:
        """End the process, and return its exit status."""
        process, self._process = self._process, None
        if process is None:
            return None
        self._pipe.close()
        process.terminate()
        process.join(_SECONDS_TO_STOP)
        process.kill()
        process.join()
        return process.exitcode

    def _wait(self, is_unwanted: Callable[[], bool]) -> Any:
        seen, deadline = self._checkpoint.count, Deadline(self._checkpoint.timeout)
        while not self._pipe.poll(_SECONDS_BETWEEN_LOOKS):
            if seen != self._checkpoint.count:
                seen, deadline = self._checkpoint.count, Deadline(self._checkpoint.timeout)
            if is_unwanted():
                self.stop()
                raise EngineError("The engines have been stopped.")
            if not deadline.next_wait():
                text = self._checkpoint.text.decode()
                self.stop()
                message = Message(
                    "The engine gave no answer within {seconds:g} s.", seconds=deadline.seconds
                )
                raise WorkerError(message, hung=True, checkpoint=text)
        return self._pipe.recv()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._checkpoint: _Checkpoint = context.RawValue(_Checkpoint)
        process = context.Process(target=_serve, args=(far_end, self._checkpoint), daemon=True)
        with far_end:
            process.start()
        self._process = process


def _block_ctrl_c() -> None:
    """Workers inherit this from their thread, and so print no traceback even while starting."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Starting it would undo the block.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(pipe: Connection, shared: _Checkpoint) -> None:
    global _checkpoint
    _checkpoint = shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Unwinding closes the engines, so that no outside program is left behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TOLD_TO_STOP))
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while work := pipe.recv_bytes():
            try:
                pipe.send((pickle.loads(work)(), None))
            except Exception as error:
                error.add_note(traceback.format_exc())
                pipe.send((None, error))
    except (EOFError, OSError):
        return  # The pool has closed.
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # To exit twice would print a traceback.


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_SECONDS_TO_STOP)
    os._exit(_TOLD_TO_STOP)  # A kernel can't be interrupted.
