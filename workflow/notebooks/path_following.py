# %% [markdown]
# # Evolving a path follower
#
# ## The question
#
# How fast does evolution find a bot that follows a route? Van Hoorn, Togelius and Schmidhuber
# (2009, section III-B) report a quick rise and little gain after it, in one run on each of two
# maps.
#
# The bot is an Elman network that senses the walls, and the angle and distance to the next waypoint
# of a route. Routes lead from item to item. Its fitness (their equation 2) is the length of the
# route up to its next waypoint, less the distance that it still has to go to get there.

# %%
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

from fraglab.report.reader import Reader

study = Reader.here()
study.introduce("path_following")

# %% [markdown]
# ## The data
#
# One row is one run of the evolution strategy, described by its champion. Fitness is in game units;
# a player runs 440 of them in a second. `test_` scores are means over episodes that neither
# evolution nor the choice of the champion has seen.

# %%
runs = study.table("path_following_runs")
scores = ["generations", "train_fitness", "test_fitness", "test_items", "test_wall_hits"]
runs.groupby("map")[scores].mean().round(1)

# %% [markdown]
# Does evolution do anything? Each champion is compared with the best of its own first generation,
# and with a bot that stands still.

# %%
study.estimates("learning_checks", "subject", "baseline", "outcome", experiment="path_following")

# %% [markdown]
# How much does the task allow? A scripted follower, which heads for each waypoint, is the control.
# `estimate` is its mean score, `evolved` the champions' mean, and `best_evolved` the best run's.

# %%
controls = study.table("controls").query("experiment == 'path_following'")
controls[["control", "map", "score", "estimate", "evolved", "best_evolved"]].round(2)

# %% [markdown]
# ## The plots
#
# First our versions of the paper's figures, with a band over the runs, and then the paths.

# %%
study.show("curves.path_following")
study.show("path_following_trajectories")

# %% [markdown]
# ## The test
#
# "Quickly" needs a number. We take the gain in mean test fitness since generation 0, as a share of
# the gain at the last generation that every run has. The study plan makes that generation 100, and
# claim P1 holds if generation 20 is past three quarters: above the crossing of the grey lines.

# %%
curves = study.table("path_following_curves")
curves = curves[curves["generation"] <= curves.groupby(["map", "run"])["generation"].max().min()]
mean = curves.groupby(["generation", "map"])["test_fitness"].mean().unstack()
gain = mean - mean.iloc[0]

ax = sns.lineplot(gain / gain.iloc[-1].where(lambda last: last > 0))
ax.axvline(20, color="grey", linewidth=0.6)
ax.axhline(0.75, color="grey", linewidth=0.6)
ax.set(xlabel="Generation", ylabel="Gain so far (share of the last)")
plt.show()

shares = (gain.reindex([20]).iloc[0] / gain.reindex([100]).iloc[0]).dropna()
worked = {f"P1-{name}": share for name, share in shares.items()}
shares.round(3)

# %% [markdown]
# The interval comes from resampling whole runs.

# %%
study.claims("path_following")

# %% [markdown]
# ## What it means

# %%
study.conclude("path_following")

# %% [markdown]
# The claim is about the shape of the curve, not about how good the bots are: a bot that stopped
# improving early at a poor level would pass too. The items reached and the paths above show the
# level. The paper gives neither the length of an episode nor the scale of the two route inputs, so
# our fitness values cannot be set beside its figures.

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
