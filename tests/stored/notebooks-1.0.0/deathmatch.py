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
import seaborn as sns

import fraglab
from fraglab.analysis.fronts import hypervolumes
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
# The paper's figure shows one front of each kind. Ours shows all, with *attainment surfaces*: the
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
# A front becomes one number through its *hypervolume*: the volume of scores that it dominates, from
# the point (damage −1, survival −5, exploration 0). Each step of a curve below is one run, and
# further right is better.

# %%
volumes = hypervolumes(fronts)
ax = sns.ecdfplot(volumes, x="hypervolume", hue="controller")
ax.set(xlabel="Hypervolume (kills × lives)", ylabel="Runs at or below it (share)")
plt.show()

arms = volumes.pivot(index="run", columns="controller", values="hypervolume")
if {"hierarchical", "monolithic"} <= set(arms):
    result = fraglab.compare(arms["hierarchical"], arms["monolithic"], seed=study.settings.seed)
    print(
        f"hierarchical minus monolithic: {result.difference:.2f} "
        f"[{result.ci_low:.2f}, {result.ci_high:.2f}], superiority {result.superiority:.2f}"
    )

# %% [markdown]
# That is claim H1. A *trade-off* (H4, H5) is the smaller of the two gaps by which each objective's
# best member, picked on selection matches, beats the other's on test matches. Its unit is the
# standard deviation of a match.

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
# a model of the game's, so the scores themselves do not compare with its figure.
