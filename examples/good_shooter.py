"""Would the first paper's hierarchy win its deathmatch if it had a good shooter?"""

import argparse

import numpy as np

import fraglab

POPULATION, PARENTS, EPISODES = 50, 10, 5

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--runs", type=int, default=10)
parser.add_argument("--generations", type=int, default=20)
parser.add_argument("--study", default="published")
args = parser.parse_args()

shooting = fraglab.load_controller("shooting", study=args.study).environment()
angles = shooting.get_wrapper_attr("slice_angles")
in_front = np.abs(angles) < 0.02  # the two narrowest slices


def aimer(slices: np.ndarray) -> list[float]:
    """Stand, turn to the nearest enemy, and fire when it is in front."""
    if not slices.any():
        return [0, 0, 0]
    return [0, angles[slices.argmax()] / np.pi, in_front[slices.argmax()]]


# The same idea as a network, which the compiled core can play. One unit turns, and one fires.
from_inputs = np.vstack([np.column_stack([angles / np.pi / 4, 8 * in_front]), [0, -2]])
weights = (from_inputs, np.zeros((2, 2)), [[0, 4, 0], [0, 0, 1]])
constructed = fraglab.Network(shooting, hidden=2).policy(np.concatenate(weights, axis=None))


def evolve(hierarchy: fraglab.Hierarchy, seed: int) -> np.ndarray:
    """Evolve a selector for the net score. Each generation meets new episodes."""
    rng = np.random.default_rng(seed)
    genomes = rng.uniform(-1, 1, (POPULATION, hierarchy.n_weights))
    for _ in range(args.generations):
        scores = hierarchy.evaluate(genomes, rng.integers(2**63, size=EPISODES))
        parents = genomes[(scores["damage"] + scores["survival"]).nlargest(PARENTS).index]
        genomes = rng.normal(rng.choice(parents, POPULATION), 0.3)
    return parents[0]


# The leaderboard's hierarchy is each run's member with the best net score on the selection seeds.
fronts = fraglab.load_table("deathmatch_fronts", args.study).query("controller == 'hierarchical'")
net_score = fronts["select_damage"] + fronts["select_survival"]
best = fronts.loc[net_score.groupby(fronts["run"]).idxmax()]

swapped, evolved = [], []
for run, member in best[["run", "member"]].to_numpy()[: args.runs].tolist():
    bot = fraglab.load_controller("deathmatch", run, member, args.study, controller="hierarchical")
    env, explorer, follower = bot.environment(), bot.parts["explorer"], bot.parts["follower"]
    swapped.append(fraglab.Hierarchy(env, explorer, follower, aimer).policy(bot.selector))
    hierarchy = fraglab.Hierarchy(env, explorer, follower, constructed)
    evolved.append(hierarchy.policy(evolve(hierarchy, run)))

mine = {"aimer, old selector": swapped, "network, new selector": evolved}
board = fraglab.leaderboard("deathmatch", mine, args.study)
print(board.to_string(index=False, float_format="{:.2f}".format))
fraglab.figure(board).savefig("good_shooter.png")
replay = fraglab.save_replay(evolved[-1], env, bot.seeds[0], "good_shooter.html")
print("See good_shooter.png, and watch", replay)
