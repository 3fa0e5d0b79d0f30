"""Golf Solitaire. Start with `solve(deal("W2"))`, or `advise(View.of(deal("W2")))`."""

# api.py lists the public names, which load when one is first used. So the `golf` command, which
# starts here, can take charge of Ctrl+C before anything slow happens.
TYPE_CHECKING = False  # Type checkers know this name. Importing it from `typing` would be slow.
if TYPE_CHECKING:
    from golf_solitaire.api import *  # noqa: F403
    from golf_solitaire.api import __all__ as __all__
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        api = import_module("golf_solitaire.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return __getattr__("__all__")
