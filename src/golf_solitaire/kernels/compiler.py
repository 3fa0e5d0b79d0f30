"""Marks functions as kernels, which Numba compiles along with any kernel that calls them."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic, register_jitable

from golf_solitaire import kernels

_Function = TypeVar("_Function", bound=Callable[..., Any])

OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}

_entry_points: dict[str, Callable[..., Any]] = {}


def kernel(function: _Function) -> _Function:
    return cast(_Function, register_jitable(**OPTIONS)(function))


def inner_kernel(function: _Function) -> _Function:
    """A kernel that is called very often, and neither makes nor returns an array. It counts no
    references to the arrays that it is given, which can take longer than its own work."""
    return cast(_Function, register_jitable(_nrt=False, **OPTIONS)(function))


def entry_point(function: _Function) -> _Function:
    """A kernel that the built engine offers by name. It takes a question and returns an answer,
    both `Numbers`. Any further arguments are flat arrays that the caller keeps between calls."""
    _entry_points[function.__name__] = function
    return kernel(function)


def compiled(function: _Function) -> _Function:
    """A kernel that Python can call without building the engine, as tests and calibration do."""
    return cast(_Function, njit(nogil=True, **OPTIONS)(function))


def entry_points() -> dict[str, Callable[..., Any]]:
    """All of them, by name."""
    for module in walk_packages(kernels.__path__, f"{kernels.__name__}."):
        import_module(module.name)
    return _entry_points


@intrinsic  # type: ignore[untyped-decorator]
def favour_size(_: object) -> object:
    """Keeps LLVM from unrolling a kernel's loops, and those of all that it inlines. Call this only
    where it takes a good part of a kilobyte off the page's engine, and costs no time."""

    def generate(context: Any, builder: Any, *_: object) -> object:  # noqa: ANN401
        for attribute in ("minsize", "optsize", "noinline"):
            builder.function.attributes.add(attribute)
        return context.get_dummy_value()

    return types.void(), generate
