"""Each way in which Numba can go wrong, and which `alveus.jit` is there to prevent."""

import importlib
import os
import pkgutil
import subprocess
import sys
import textwrap
import threading
import types
from typing import Annotated

import pytest

import alveus
from alveus.jit import I8, I16, Array, Struct, Table, allocate, cache, compiler, kernel, step
from alveus.jit.kernels import _Kernel
from alveus.jit.primitives import (
    LANES,
    count_bits,
    highest_bit,
    lowest_bit,
    read_shared,
    shift_right,
    weigh_squares,
    wrap,
)

CALLEE = """
    from alveus.jit import step

    @step
    def triangle(number: int) -> int:
        return triangle(1) + triangle(number - 1) + number - 1 if number > 1 else 1
"""
CALLER = """
    from alveus.jit import kernel
    from benchmarks.callee import triangle

    @kernel
    def answer(number: int) -> int:
        return triangle(number) if number else answer(4)
"""
READS_A_LARGE_ARRAY = """
    import numpy as np
    from alveus.jit import step

    ONES = np.ones(10**6, np.int64)

    @step
    def triangle(number: int) -> int:
        return ONES[number]
"""


class Project:
    """Two modules of kernels with a cache of their own, used from fresh processes."""

    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "caché of mine"
        (folder / "benchmarks").mkdir()
        for module, source in {"__init__": "", "callee": CALLEE, "caller": CALLER}.items():
            self.write(module, source)

    def write(self, module, source):
        (self.folder / "benchmarks" / f"{module}.py").write_text(textwrap.dedent(source))

    def start(self, first=""):
        program = f"{first}\nfrom benchmarks.caller import answer; print(answer(0))"
        return subprocess.Popen(
            [sys.executable, "-B", "-c", program],
            cwd=self.folder,
            env=os.environ | {"ALVEUS_CACHE": str(self.cache), "NUMBA_DISABLE_JIT": "0"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def finish(self, process):
        output, self.messages = process.communicate(timeout=600)
        assert process.returncode == 0, self.messages
        return int(output)

    def run(self, first=""):
        """The answer, and whether anything had to be compiled."""
        return self.finish(self.start(first)), "Compiling" in self.messages


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_recursion_with_literals_reloads_until_a_callee_changes(project):
    assert project.run() == (10, True)
    assert project.run() == (10, False)
    assert [path.name for path in (project.folder / "benchmarks").iterdir() if path.is_dir()] == []

    (old,) = (project.cache / "compiled").iterdir()
    os.utime(old, (0, 0))
    project.write("callee", CALLEE.replace("else 1", "else 2"))
    assert project.run() == (14, True)
    assert not old.exists()


def test_a_damaged_cache_is_made_again(project):
    project.run()
    (stored,) = project.cache.glob("compiled/*/answer")
    whole = stored.read_bytes()
    stored.write_bytes(whole[:-999] + bytes([whole[-999] ^ 1]) + whole[-998:])
    assert project.run() == (10, True)
    assert project.run() == (10, False)


def test_code_compiled_for_debugging_is_kept_apart(project):
    assert project.run("import os; os.environ['NUMBA_OPT'] = '0'") == (10, True)
    assert project.run("import os; os.environ['NUMBA_DISABLE_JIT'] = ''") == (10, True)


def test_code_that_holds_an_address_is_not_kept(project):
    project.write("callee", READS_A_LARGE_ARRAY)
    assert project.run() == project.run() == (1, True)


@pytest.mark.parametrize(
    ("module", "name"), [("alveus.chess.kernel.moves", "chess rules"), ("__main__", "program")]
)
def test_the_wait_for_the_compiler_is_named(module, name, monkeypatch):
    said = []
    monkeypatch.setattr(compiler, "_say_once", said.append)
    compiler._announce(module)
    assert said == [f"Compiling the {name} for this computer (first use only)..."]


def test_a_cache_that_cannot_be_written_costs_only_a_warning(project):
    project.cache.write_text("A file stops even root, who ignores a folder's permissions.")
    assert project.run() == (10, True)
    assert project.messages.count("Set ALVEUS_CACHE") == 1


def test_a_full_disk_leaves_no_half_written_file(project):
    pytest.importorskip("resource")
    assert project.run("from resource import *; setrlimit(RLIMIT_FSIZE, (999, 999))") == (10, True)
    assert "Set ALVEUS_CACHE" in project.messages
    assert not [path for path in project.cache.glob("compiled/*/*") if path.suffix != ".lock"]


def test_eight_cold_starts_at_once(project):
    starts = [project.start() for _ in range(8)]
    assert [project.finish(start) for start in starts] == [10] * 8
    assert project.run() == (10, False)


def test_the_cache_follows_every_module_that_a_kernel_uses():
    """It follows `from alveus.a.b import name`, and would miss `from alveus.a import b` alone."""
    kernels = [
        value
        for found in pkgutil.walk_packages(alveus.__path__, "alveus.")
        if found.name.startswith(("alveus.chess", "alveus.weiqi"))
        for value in vars(importlib.import_module(found.name)).values()
        if isinstance(value, _Kernel)
    ]
    assert len(kernels) > 50
    for function in (one.__wrapped__ for one in kernels):
        followed = cache._OWN_IMPORT.findall(cache._source(function.__module__))
        for used in map(function.__globals__.get, function.__code__.co_names):
            if isinstance(used, types.ModuleType) and used.__name__.startswith("alveus"):
                assert used.__name__.encode() in followed, function


class Inner(Struct):
    small: I8
    items: Annotated[Array[I16], 3]


class Outer(Struct):
    inner: Annotated[Array[Inner], 2]
    bits: int


SQUARES = Table((0, 1, 4, -(2**63)))


@step
def _total(items: Array[I16]) -> int:
    return items[0] + items[1] + items[2]


@kernel
def _use_fields(outer: Outer, index: int) -> int:
    outer.inner[1].small = -index
    outer.bits = SQUARES[index] + 1 if index else 0
    return _total(outer.inner[1].items)


@kernel
def _store_a_float(outer: Outer) -> None:
    outer.inner[0].items[0] = outer.bits / 2


@kernel
def _bit_work(bits: int, results: Array[int]) -> None:
    results[0], results[1], results[2] = count_bits(bits), lowest_bit(bits), highest_bit(bits)
    results[3], results[4] = shift_right(bits, 9), wrap(bits * 0x1234_5678_9ABC)


@kernel
def _weigh(levels: Array[I16], weights: Array[I16]) -> int:
    return weigh_squares(levels, weights, 255)


@kernel
def _wait_for(flags: Array[int]) -> None:
    flags[1] = 1
    while not read_shared(flags, 0):
        pass


def test_python_and_kernels_see_the_same_fields_and_all_64_bits():
    outer = Outer()
    outer.inner[1].items[:] = [30_000, 30_000, -1]
    assert _use_fields(outer, 3) == 59_999
    assert (outer.inner[0].small, outer.inner[1].small, outer.bits) == (0, -3, 1 - 2**63)


def test_a_float_cannot_slip_into_an_array_of_integers():
    with pytest.raises(Exception, match="a float can't be stored"):
        _store_a_float(Outer())


@pytest.mark.parametrize("bits", [1, -1, -(2**63), 2**63 - 1, 0x00F0_0000_0100_0000])
def test_instructions_do_what_their_python_bodies_say(bits):
    compiled, plain = allocate(int, 5), allocate(int, 5)
    _bit_work(bits, compiled)
    _bit_work.__wrapped__(bits, plain)
    assert compiled[:] == plain[:]


def test_the_vector_instruction_does_what_its_python_body_says():
    levels, weights = allocate(I16, LANES), allocate(I16, LANES)
    levels[:], weights[:] = range(-100, 2 * LANES - 100, 2), range(-LANES // 2, LANES // 2)
    assert _weigh(levels, weights) == weigh_squares(levels, weights, 255) != 0


def test_a_running_kernel_lets_other_threads_run_and_sees_their_flag():
    flags = allocate(int, 2)
    waiter = threading.Thread(target=_wait_for, args=(flags,), daemon=True)
    waiter.start()
    while waiter.is_alive() and not flags[1]:
        waiter.join(0.01)
    flags[0] = 1
    waiter.join(60)
    assert flags[1]
    assert not waiter.is_alive()


def test_python_cannot_call_a_step():
    with pytest.raises(TypeError, match="only from a kernel"):
        _total(Inner().items)


def test_a_kernel_refuses_what_is_not_memory():
    with pytest.raises(TypeError):
        _use_fields(None, 0)
