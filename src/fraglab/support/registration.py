"""The environments' names in Gymnasium."""

import gymnasium

# By the kind of task; `fraglab.envs` has a single and a vector environment for each.
_NAMES = {
    "explore": "Explore",
    "follow_path": "FollowPath",
    "shoot": "Shoot",
    "deathmatch": "Deathmatch",
    "dre": "DRE",
}


def environment_id(kind: str) -> str:
    """The id under which Gymnasium knows a kind of task."""
    return f"fraglab/{_NAMES[kind]}-v1"


def register_with_gymnasium() -> None:
    """Register by name only, so that the simulator is not imported until one is made."""
    for kind, name in _NAMES.items():
        gymnasium.register(
            environment_id(kind),
            entry_point=f"fraglab.envs:{name}Env",
            vector_entry_point=f"fraglab.envs:{name}VectorEnv",
        )
