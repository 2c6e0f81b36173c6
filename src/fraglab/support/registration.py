"""Register the environments without importing Gymnasium, which simulation jobs do not need."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

# By the kind of task; `fraglab.envs` has a class for each.
_NAMES = {
    "explore": "Explore",
    "follow_path": "FollowPath",
    "shoot": "Shoot",
    "deathmatch": "Deathmatch",
    "dre": "DRE",
}
VERSIONS = (0, 1)  # the first plan's readings, and the second's


def environment_id(kind: str, version: int) -> str:
    """The id under which Gymnasium knows a kind of task."""
    return f"fraglab/{_NAMES[kind]}-v{version}"


def register_with_gymnasium() -> None:
    """Register now if Gymnasium has been imported, and otherwise when it is."""
    if gymnasium := sys.modules.get("gymnasium"):
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _WaitForGymnasium())


def _register(gymnasium: ModuleType) -> None:
    for kind, name in _NAMES.items():
        for version in VERSIONS:
            if (id_ := environment_id(kind, version)) not in gymnasium.registry:
                gymnasium.register(id_, f"fraglab.envs:{name}Env", kwargs={"version": version})


class _WaitForGymnasium:
    """An import hook that lets the other finders find Gymnasium, and registers once it has run."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec is not None and spec.loader is not None:
            execute = spec.loader.exec_module

            def execute_and_register(module: ModuleType) -> None:
                execute(module)
                if module.__name__ == name:
                    _register(module)

            spec.loader.exec_module = execute_and_register  # type: ignore[method-assign]
        return spec
