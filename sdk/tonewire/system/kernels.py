"""Numba kernels that start without numba.

Importing numba and reading its cache costs about half a second in every process. A `kernel` is
compiled once to an object file, which later processes load with llvmlite and call through ctypes,
with the GIL released.

A kernel takes C-contiguous arrays, ints and floats, and returns a number or None. It must not
allocate or raise, and nothing checks its indexes: the caller owns every buffer and every size.
It may use constants, and call functions marked `helper`, from its own package only.
"""

from __future__ import annotations

import ctypes
import functools
import hashlib
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

from tonewire.system import kernel_cache
from tonewire.system.progress import Progress
from tonewire_protocol.errors import UnsupportedError

P = ParamSpec("P")
R = TypeVar("R")
Signature = tuple[tuple[str, int], ...]
"""The dtype and the number of dimensions of each argument; a scalar has none."""

# Everything but the assumption that values are finite, which a meter may not make.
_FAST_MATH = {"nsz", "arcp", "contract", "afn", "reassoc"}
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_rewrites": True}
# Only the entry is called from outside, and each wrapper costs compilation time.
_INNER: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_LINK_CHECK_IR = """
@tonewire_outside = external global i8
@"{symbol}.check" = global ptr @tonewire_outside
"""
_FLOAT, _INTEGER, _FLOATS = ("float64", 0), ("int64", 0), (float, np.floating)
_address_of = ctypes.addressof
_first_byte: Any = ctypes.c_char.from_buffer
"""It refuses an array that is read-only, is empty or has gaps."""
_SCALARS = {"int64": ctypes.c_int64, "float64": ctypes.c_double}
_OBEYED_VARIABLES = ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_NUM_THREADS")
"""Numba refuses a change of the last, once the user's own code has started its threads."""

_lock = threading.RLock()
_unregistered_helpers: list[Callable[..., Any]] = []
_extensions: list[str] = []
_listeners: list[Callable[[], None]] = []
_engines: list[Any] = []
"""They own the memory that code lives in. Making one takes longer than loading a kernel."""


def helper(function: Callable[P, R]) -> Callable[P, R]:
    """Let kernels call `function`, which lives in the same package as they do."""
    _unregistered_helpers.append(function)
    return function


def extension(module_name: str) -> None:
    """Name a module that extends numba, to be imported only when something must be compiled."""
    _extensions.append(module_name)


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Run `function` as machine code, compiled on first use for each kind of argument."""
    return _wrap(function, _FAST_MATH)


def ordered_kernel(function: Callable[P, R]) -> Callable[P, R]:
    """A `kernel` whose sums keep their order: regrouping lengthens a filter's feedback path."""
    return _wrap(function, _FAST_MATH - {"reassoc"})


def _wrap(function: Callable[P, R], fast_math: set[str]) -> Callable[P, R]:
    entries: dict[Signature, Callable[..., float]] = {}
    returns = function.__annotations__["return"]
    convert = {"int": int, "float": float}.get(str(getattr(returns, "__name__", returns)))

    def bind(arguments: tuple[Any, ...]) -> tuple[Callable[..., float], list[int | float]]:
        kinds: list[tuple[str, int]] = []
        values: list[int | float] = []
        for argument in arguments:
            if isinstance(argument, np.ndarray):
                kinds.append((argument.dtype.char, argument.ndim))
                try:
                    # Four times as quick as numpy's own way.
                    values.append(_address_of(_first_byte(argument)))
                except (TypeError, ValueError):
                    if not argument.flags.c_contiguous:
                        raise ValueError(f"{function.__name__} takes C-contiguous arrays") from None
                    values.append(argument.ctypes.data)
                values += argument.shape
            else:
                kinds.append(_FLOAT if isinstance(argument, _FLOATS) else _INTEGER)
                values.append(argument)
        signature = tuple(kinds)
        if signature not in entries:
            with _lock:
                if signature not in entries:
                    entries[signature] = _load(function, signature, fast_math)
        return entries[signature], values

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        entry, values = bind(arguments)
        result = entry(*values)
        return convert(result) if convert else None

    vars(call)["bind"] = bind
    return cast("Callable[P, R]", call)


def entry_address(compiled: Callable[..., Any], *examples: Any) -> int:
    """Where a kernel's code for arguments like these starts, so that another kernel can call it.

    The code takes each array as a pointer followed by its sizes, and returns a double.
    """
    entry, _ = vars(compiled)["bind"](examples)
    return cast(int, ctypes.cast(entry, ctypes.c_void_p).value)


@contextmanager
def on_compile(listener: Callable[[], None]) -> Iterator[None]:
    """Call `listener` before each compilation, so that a first run can explain its wait."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def announce_compilation(
    progress: Progress | None,
) -> AbstractContextManager[None]:
    """Explain a first run's wait through a progress callback."""
    if progress is None:
        return nullcontext()

    def announce() -> None:
        obstacle = kernel_cache.obstacle()
        when = f"on every run, since {obstacle}" if obstacle else "first run only"
        progress(0, 1, f"Compiling the audio kernels ({when})")

    return on_compile(announce)


def _load(
    function: Callable[..., Any], signature: Signature, fast_math: set[str]
) -> Callable[..., float]:
    source = Path(function.__code__.co_filename)
    identity = f"{_toolchain()}{_package_digest(source.parent)}{signature}"
    name = f"{source.stem}.{function.__name__}.{hashlib.sha256(identity.encode()).hexdigest()[:20]}"
    code = kernel_cache.read(name)
    if code is None:
        for listener in _listeners:
            listener()
        with _default_settings():
            code = _compile(function, signature, fast_math, name)
        kernel_cache.write(name, code)
    types: list[Any] = []
    for dtype, dimensions in signature:
        types += (
            [ctypes.c_void_p, *[ctypes.c_int64] * dimensions] if dimensions else [_SCALARS[dtype]]
        )
    return ctypes.CFUNCTYPE(ctypes.c_double, *types)(_link(code, name))


def _link(code: bytes, name: str) -> int:
    """Put an object in memory, bound to this process's C library, and give its entry's address."""
    import llvmlite.binding as llvm

    if not _engines:
        llvm.add_symbol("tonewire_outside", 1)
        _add_engine()
    engine = _engines[-1]
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    # If one outside symbol is missing, LLVM silently binds none, and a call would crash.
    check_address = engine.get_global_value_address(f"{name}.check")
    if not check_address or not ctypes.c_void_p.from_address(check_address).value:
        # It would go on failing at that symbol for every later kernel.
        _add_engine()
        raise UnsupportedError(
            f"The audio kernel {name.split('.')[1]} needs a C function that this Python process"
            " lacks",
            next_step="Use a Python from python.org, and report this with your system's name.",
        )
    return cast(int, engine.get_function_address(name))


def _add_engine() -> None:
    import llvmlite.binding as llvm

    _engines.append(llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine()))


@contextmanager
def _default_settings() -> Iterator[None]:
    """Hide numba's variables, which the user set for other code.

    They would break a kernel, print over our output, or leave slow code in the cache for good.
    """
    names = {name for name in os.environ if name.startswith("NUMBA_")} - {*_OBEYED_VARIABLES}
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        config = import_module("numba.core.config")
        config.reload_config()
        yield
    finally:
        os.environ.update(hidden)
    config.reload_config()


def _compile(
    function: Callable[..., Any], signature: Signature, fast_math: set[str], name: str
) -> bytes:
    import llvmlite.binding as llvm
    import numba
    from numba.extending import register_jitable

    for module_name in _extensions:
        import_module(module_name)
    jitable: Any = register_jitable
    while _unregistered_helpers:
        jitable(fastmath=_FAST_MATH, **_INNER, **_OPTIONS)(_unregistered_helpers.pop())
    compiler: Any = numba
    parameters, arguments, types = [], [], []
    for index, (dtype, dimensions) in enumerate(signature):
        element = compiler.from_dtype(np.dtype(dtype))
        shape = [f"size{index}_{axis}" for axis in range(dimensions)]
        parameters += [f"value{index}", *shape]
        types += [compiler.types.CPointer(element) if shape else element]
        types += [compiler.int64] * dimensions
        arguments += [f"carray(value{index}, ({', '.join(shape)},))" if shape else f"value{index}"]
    body = compiler.njit(fastmath=fast_math, **_INNER, **_OPTIONS)(function)
    scope = {"__name__": __name__, "carray": compiler.carray, "body": body}
    result = f"body({', '.join(arguments)})"
    if function.__annotations__["return"] in (None, "None"):
        exec(f"def entry({', '.join(parameters)}):\n {result}\n return 0.0", scope)
    else:
        exec(f"def entry({', '.join(parameters)}):\n return {result}", scope)
    compiled = compiler.cfunc(compiler.float64(*types), **_OPTIONS)(scope["entry"])

    module = llvm.parse_assembly(compiled.inspect_llvm())
    module.get_function(compiled.native_name).name = name
    for symbol in module.functions:
        if not symbol.is_declaration and symbol.name != name:
            symbol.linkage = "internal"
    machine = _machine()
    check = llvm.parse_assembly(_LINK_CHECK_IR.format(symbol=name))
    check.triple, check.data_layout = module.triple, module.data_layout
    module.link_in(check)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    passes.getModulePassManager().run(module, passes)
    # Numba's own helpers are absent when the object is loaded. Only a raise reaches them.
    for symbol in module.functions:
        if symbol.is_declaration and symbol.name.startswith("numba_"):
            raise TypeError(f"{function.__name__} may raise: it needs {symbol.name}")
    return cast(bytes, machine.emit_object(module))


def _machine() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    cpu, features = _processor()
    return target.create_target_machine(
        cpu=cpu,
        features=features,
        opt=3,
        reloc="static" if target.name.startswith("x86") else "default",
        codemodel="jitdefault",
        jit=True,
    )


@functools.cache
def _processor() -> tuple[str, str]:
    """Its name and features. Numba's settings overrule a virtual machine that misstates them."""
    import llvmlite.binding as llvm

    name = os.environ.get("NUMBA_CPU_NAME")
    features = "" if name else llvm.get_host_cpu_features().flatten()
    return name or llvm.get_host_cpu_name(), os.environ.get("NUMBA_CPU_FEATURES", features)


@functools.cache
def _toolchain() -> str:
    import llvmlite
    import llvmlite.binding as llvm

    numba = find_spec("numba")
    assert numba is not None
    assert numba.origin is not None
    numba_version = Path(numba.origin).with_name("_version.py").read_bytes()
    return repr((llvmlite.__version__, numba_version, llvm.get_process_triple(), _processor()))


@functools.cache
def _package_digest(folder: Path) -> str:
    """Helpers and constants are compiled in, and any sibling module may hold them."""
    sources = (path.read_bytes() for path in (Path(__file__), *sorted(folder.glob("*.py"))))
    return hashlib.sha256(b"".join(sources)).hexdigest()
