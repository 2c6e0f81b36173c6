"""The papers' five tasks as Gymnasium environments, single and vectorised."""

from functools import partial

from fraglab.envs.single import DeathmatchEnv, DREEnv, ExploreEnv, FollowPathEnv, ShootEnv, TaskEnv
from fraglab.envs.vector import TaskVectorEnv

__all__ = ["DREEnv", "DeathmatchEnv", "ExploreEnv", "FollowPathEnv", "ShootEnv", "TaskEnv"]

# Not subclasses, since trainers such as skrl look for a direct subclass of Gymnasium's.
ExploreVectorEnv = partial(TaskVectorEnv, ExploreEnv)
FollowPathVectorEnv = partial(TaskVectorEnv, FollowPathEnv)
ShootVectorEnv = partial(TaskVectorEnv, ShootEnv)
DeathmatchVectorEnv = partial(TaskVectorEnv, DeathmatchEnv)
DREVectorEnv = partial(TaskVectorEnv, DREEnv)
