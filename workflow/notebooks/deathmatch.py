# %% [markdown]
# # Hierarchical against monolithic control
#
# ## The question
#
# Is it better to evolve skills one at a time, and then a selector over them, than to evolve one
# network for the whole game? This is the main claim of van Hoorn, Togelius and Schmidhuber (2009,
# sections III-D and III-E). It rests on one run of each, and they name a statistical test as future
# work.
#
# The bots fight a stock bot, and NSGA-II evolves three objectives: *damage* done (their equation
# 3), *survival* (equation 5, minus the lives lost) and *exploration* (equation 1). A third kind of
# run leaves exploration out, which they say ends in bots that stand still.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

import fraglab
from fraglab.report.reader import Reader

study = Reader.here()
study.introduce("deathmatch")
study.show("vanhoorn_figure_3")

# %% [markdown]
# ## The data
#
# One row is one member of one run's front, scored on matches that neither evolution nor the choice
# of the front has seen. Members of a front are related, so we average within each run first.

# %%
fronts = study.table("deathmatch_fronts")
scores = ["test_damage", "test_survival", "test_exploration", "test_coverage_per_life"]
fronts.groupby(["controller", "run"])[scores].mean().groupby("controller").mean().round(3)

# %% [markdown]
# ## The plots
#
# The paper has one front of each kind. We have many, and show them with *attainment surfaces*: the
# scores that a given share of the runs match or beat.

# %%
study.show("vanhoorn_figure_9")
study.show("deathmatch_learning")

# %% [markdown]
# The paper describes the bots as well: selectors that switch visibly between behaviours, survivors
# that avoid the fight, and monolithic bots that circle whatever their opponent does. Each of those
# can be looked at and measured.

# %%
study.show("deathmatch_trajectories")
study.show("deathmatch_selector")
study.show("deathmatch_behaviour")

# %% [markdown]
# It also finds that exploration varies little along the selector's front. These are the lowest and
# highest scores on a front, as means over the runs:

# %%
study.estimates("descriptions", "quantity", "subject", topic="spread")

# %% [markdown]
# ## The test
#
# One bot *dominates* another if it is at least as good in all three objectives, and better in one.
# The paper says that every monolithic bot is dominated by a hierarchical one (claim H2). We count
# that within each pair of runs.

# %%
objectives = ["test_damage", "test_survival", "test_exploration"]
points = {key: front[objectives].to_numpy() for key, front in fronts.groupby(["controller", "run"])}
rivals = {"hierarchical", "monolithic"} <= set(fronts["controller"])


def is_dominated(bot, others):
    return any((other >= bot).all() and (other > bot).any() for other in others)


worked = {}
if rivals:
    shares = [
        np.mean(
            [is_dominated(bot, points["hierarchical", run]) for bot in points["monolithic", run]]
        )
        for run in fronts["run"].unique()
    ]
    worked["H2"] = np.mean(shares)
    print(f"{worked['H2']:.1%} of the monolithic bots are dominated")

# %% [markdown]
# A front becomes one number through its *hypervolume*: the volume of all scores that its members
# reach or beat, measured from the point (damage −1, survival −5, exploration 0). Each member spans
# a box from that point. We cut space at every member's scores, and add up the cells that lie in a
# box. Each step of a curve below is one run, and further right is better.

# %%
reference = np.array([-1, -5 * max(1, study.settings.deathmatch.seconds / 60), 0])


def hypervolume(front):
    boxes = (front - reference).clip(min=0)
    edges = [np.unique([0, *column]) for column in boxes.T]
    inside = np.zeros([len(each) - 1 for each in edges], bool)
    for box in boxes:
        x, y, z = map(np.searchsorted, edges, box)
        inside[:x, :y, :z] = True
    return np.einsum("xyz,x,y,z", inside, *map(np.diff, edges))


volumes = pd.Series({key: hypervolume(front) for key, front in points.items()})
volumes = volumes.rename_axis(["controller", "run"]).reset_index(name="hypervolume")
ax = sns.ecdfplot(volumes, x="hypervolume", hue="controller")
ax.set(xlabel="Hypervolume (kills × lives)", ylabel="Runs at or below it (share)")
plt.show()

if rivals:
    arms = volumes.pivot(index="run", columns="controller", values="hypervolume")
    result = fraglab.compare(arms["hierarchical"], arms["monolithic"], seed=study.settings.seed)
    worked["H1"] = result.difference
    print(f"H1: {result.difference:.2f} [{result.ci_low:.2f}, {result.ci_high:.2f}]")

# %% [markdown]
# Any front trades off on the scores that it was picked by, so a real *trade-off* (claim H4) must
# show on fresh matches. We pick each run's most damaging member and its best survivor on the
# selection matches. On the test matches, each must then beat the other in its own objective. The
# estimate is the smaller of the two gaps, in standard deviations of a match.

# %%
hierarchy = fronts[fronts["controller"] == "hierarchical"]
if len(hierarchy):
    ends = {
        name: hierarchy.loc[hierarchy.groupby("run")[f"select_{name}"].idxmax()]
        for name in ("damage", "survival")
    }
    gaps = {}
    for own, other in (("damage", "survival"), ("survival", "damage")):
        lead = ends[own][f"test_{own}"].mean() - ends[other][f"test_{own}"].mean()
        deviation = np.sqrt((pd.concat(ends)[f"test_{own}_sd"] ** 2).mean())
        gaps[own] = lead / deviation if lead else 0.0
        print(f"the best in {own} leads by {gaps[own]:.2f} deviations")
    worked["H4"] = min(gaps.values())

    both = pd.concat(ends, names=["Best in"]).reset_index()
    ax = sns.scatterplot(both, x="test_damage", y="test_survival", hue="Best in", style="Best in")
    ax.set(xlabel="Damage (kills)", ylabel="Survival (lives)")
    plt.show()

# %%
study.show("deathmatch_hypervolume")
study.claims("deathmatch")

# %% [markdown]
# ## What it means

# %%
study.conclude("deathmatch")

# %% [markdown]
# As in the paper, the budgets are not equal: the hierarchy also had the evolution of its three
# parts. The extended study gives the monolithic network as many decisions, and asks what the
# selector adds to a fixed rule. The paper does not say how long a match lasts, and our stock bot is
# a model of the game's, so the scores themselves do not compare with the paper's.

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
