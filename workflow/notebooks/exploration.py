# %% [markdown]
# # Evolving an explorer
#
# ## The question
#
# Can evolution make a bot that tours a whole map, when all it senses is its distance to the walls?
# Van Hoorn, Togelius and Schmidhuber (2009, section III-A) report that it can. They also report
# that this hinges on the *forget factor* f, and that the larger map, Trite, is learned more slowly
# and ends with a lower fitness than TrainingDay. They show one run on each map.
#
# A bot is an Elman network. Its fitness (their equation 1) is
#
# $$0.8 \cdot \frac{1}{k} \sum_{i\ \mathrm{visited}} f^{\,T - t_i} + 0.2 \cdot e^{-w/5}$$
#
# where the map has $k$ nodes, node $i$ was last visited at decision $t_i$ of $T$, and the bot hit a
# wall $w$ times. The smaller f is, the sooner a visit stops counting.

# %%
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

import fraglab
from fraglab.report.reader import Reader

study = Reader.here()
study.introduce("exploration")

# %% [markdown]
# ## The data
#
# One row is one run of the evolution strategy, described by its champion. `test_` scores are means
# over episodes that neither evolution nor the choice of the champion has seen. *Coverage* is the
# share of the reachable nodes that a bot visits in an episode.

# %%
runs = study.table("exploration_runs")
scores = ["generations", "train_fitness", "test_fitness", "test_coverage", "test_wall_hits"]
runs.groupby(["map", "forget"])[scores].mean().round(3)

# %% [markdown]
# Before any claim, does evolution do anything? Each champion is compared with the best of its own
# first generation, and with a bot that stands still and so never hits a wall.

# %%
study.estimates("learning_checks", "subject", "baseline", "outcome", experiment="exploration")

# %% [markdown]
# How much does the map allow? A scripted tour, which knows where the nodes are, is the control.
# `estimate` is its mean score, `evolved` the champions' mean, and `best_evolved` the best run's.

# %%
controls = study.table("controls").query("experiment == 'exploration'")
controls[["control", "map", "score", "estimate", "evolved", "best_evolved"]].round(2)

# %% [markdown]
# ## The plots
#
# First our versions of the paper's figures, with a band over the runs.

# %%
study.show("curves.exploration")

# %% [markdown]
# On TrainingDay, which is shaped like an 8, the paper's run jumps in generation 23 from touring one
# loop to touring both. Runs would make such a jump at different times, so we look at each.

# %%
study.show("exploration_jump")
study.estimates("descriptions", "quantity", topic="jump")

# %% [markdown]
# Here `share_of_runs` is how many pass 0.8 coverage at f = 0.999, `generation` is when they first
# do, and `rise` is how much coverage that one generation adds. Next, the champions themselves.

# %%
study.show("exploration_champions")
study.show("exploration_trajectories")

# %% [markdown]
# Equation 1 pays up to 0.2 for hitting no wall, which a bot can earn by staying where it is. If the
# runs fall into two groups, one that hides and one that roams, their mean describes neither.

# %%
grid = sns.relplot(
    runs.astype({"forget": str}),
    x="test_coverage",
    y="test_fitness",
    hue="forget",
    col="map",
    height=2.6,
)
grid.set_axis_labels("Coverage (share of nodes)", "Fitness (equation 1)")
plt.show()

# %% [markdown]
# The paper reports training fitness. A champion is the best of many bots scored on a few episodes
# each, so luck is part of that number. This is how much of it is lost on fresh episodes:

# %%
lost = runs.assign(lost=runs["train_fitness"] - runs["test_fitness"], f=runs["forget"].astype(str))
ax = sns.boxplot(lost, x="lost", y="map", hue="f", fill=False, gap=0.2)
ax.axvline(0, color="grey", linewidth=0.6)
ax.set(xlabel="Training fitness minus test fitness (equation 1)", ylabel="Map")
plt.show()

# %% [markdown]
# ## The test
#
# The unit is a run. `fraglab.compare` gives the difference of two means, its bootstrap interval,
# Welch's p-value, and the chance that one run beats the other. Here it compares the coverage at the
# study's highest f with that at its lowest, which is claim E1 when those are 0.999 and 0.99.

# %%
worked = {}
for name, on_map in runs.groupby("map"):
    coverage = on_map.pivot(index="run", columns="forget", values="test_coverage")
    low, high = coverage.columns[[0, -1]]
    if low == high:
        print(f"{name}: one forget factor, so nothing to compare")
    else:
        result = fraglab.compare(coverage[high], coverage[low], seed=study.settings.seed)
        if (low, high) == (0.99, 0.999):
            worked[f"E1-{name}"] = result.difference
        print(
            f"{name}: f = {high} minus f = {low} is {result.difference:.3f} "
            f"[{result.ci_low:.3f}, {result.ci_high:.3f}], superiority {result.superiority:.2f}"
        )

# %% [markdown]
# Every claim is judged in that way, against a threshold that was fixed before any run was made.

# %%
study.claims("exploration")

# %% [markdown]
# ## What it means

# %%
study.conclude("exploration")

# %% [markdown]
# Two things limit these verdicts. The simulator and its maps are stand-ins for the game, so
# directions compare with the paper's and sizes do not. And the paper says that about a third of
# Trite's nodes lie on floors that the bot cannot reach. The study plan counts them in $k$, which
# caps fitness there at 0.74 and nearly forces E6; E7 asks how much of the gap they explain.

# %% [markdown]
# ## The check
#
# The numbers worked out above should be those of the study's table. This cell fails if one is not.

# %%
table = study.table("claims").set_index("id")["estimate"].dropna()
checked = [name for name in worked if name in table]
for name in checked:
    assert np.isclose(worked[name], table[name], rtol=1e-5, atol=1e-6), name
print("Equal to the table of claims:", ", ".join(checked) or "none of these was run")
