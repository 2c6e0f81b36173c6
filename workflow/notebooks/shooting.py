# %% [markdown]
# # Evolving a shooter
#
# ## The question
#
# Must a bot choose between doing damage and not missing? Van Hoorn, Togelius and Schmidhuber (2009,
# section III-C) evolved both at once with NSGA-II, in an empty room with a target that stands
# still. Their one run ends with a front of four points, which they put down to noisy fitness. They
# saw two styles in it: running in circles, and turning to the target and then walking up to it.
#
# *Damage* (their equation 3) is kills plus the share of the living target's health that is gone.
# *Hit ratio* (equation 4) is the share of shots that hit. The bot gets no help with aiming.

# %%
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

import fraglab
from fraglab.report.reader import Reader

study = Reader.here()
study.introduce("shooting")

# %% [markdown]
# ## The data
#
# One row is one member of one run's front. Evolution sees the `train_` scores, the front is picked
# on separate `select_` episodes, and `test_` scores come from a third set. This is run 0:

# %%
fronts = study.table("shooting_fronts")
scores = [
    f"{on}_{score}" for score in ("damage", "hit_ratio") for on in ("train", "select", "test")
]
fronts[fronts["run"] == 0].set_index("member")[scores].head(10).round(2)

# %% [markdown]
# Does evolution do anything? Each run's most damaging member is compared with the best of its first
# generation, and with a bot that stands still.

# %%
study.estimates("learning_checks", "subject", "baseline", "outcome", experiment="shooting")
study.show("shooting_learning")

# %% [markdown]
# How much does the network allow? The control is the same network with weights that we set.
# `estimate` is its mean score, `evolved` the champions' mean, and `best_evolved` the best run's.

# %%
controls = study.table("controls").query("experiment == 'shooting'")
controls[["control", "map", "score", "estimate", "evolved", "best_evolved"]].round(2)

# %% [markdown]
# ## The plots
#
# Fronts cannot be averaged point by point. An *attainment surface* does that job: it bounds the
# scores that a given share of the runs match or beat.

# %%
study.show("vanhoorn_figure_8")

# %% [markdown]
# If there are two styles, they should show at the two ends of a front.

# %%
study.show("shooting_styles")
study.show("shooting_movement")

# %% [markdown]
# ## The test
#
# Noise can be tested directly. The last population of each run is scored again, once on 3 fresh
# episodes and once on 50. If noise keeps the front small, the steadier scores give the larger one.

# %%
runs = study.table("shooting_runs")
sizes = runs.rename(columns={"noisy_front_size": "3 episodes", "steady_front_size": "50 episodes"})
ax = sns.histplot(sizes[["3 episodes", "50 episodes"]], discrete=True, multiple="dodge", shrink=0.8)
ax.set(xlabel="Size of the front (members)", ylabel="Runs")
ax.locator_params(integer=True)
plt.show()

result = fraglab.compare(
    runs["steady_front_size"], runs["noisy_front_size"], paired=True, seed=study.settings.seed
)
print(f"50 minus 3: {result.difference:.2f} [{result.ci_low:.2f}, {result.ci_high:.2f}] members")

# %% [markdown]
# That is claim S3. The trade-off, S1, takes more care, because any front trades off on the scores
# that it was picked by. So each objective's best member is picked on the selection episodes, and
# must then beat the other on its own objective in the test episodes. The estimate is the smaller of
# the two gaps, in standard deviations of an episode.

# %%
ends = {
    name: fronts.loc[fronts.groupby("run")[f"select_{name}"].idxmax()]
    for name in ("damage", "hit_ratio")
}
gaps = []
for own, other in (("damage", "hit_ratio"), ("hit_ratio", "damage")):
    lead = ends[own][f"test_{own}"].mean() - ends[other][f"test_{own}"].mean()
    deviation = np.sqrt(np.mean([end[f"test_{own}_sd"] ** 2 for end in ends.values()]))
    gaps.append(lead / deviation if lead else 0.0)
    print(f"the best in {own} leads by {lead:.2f}, or {gaps[-1]:.2f} deviations")
worked = {"S1": min(gaps), "S3": result.difference}

# %%
study.claims("shooting")

# %% [markdown]
# ## What it means

# %%
study.conclude("shooting")

# %% [markdown]
# A front of one point has no trade-off, and counts as a gap of zero. How hard it is to hit depends
# on our reading of the slices and of the bot's turning speed, which the paper leaves open; the
# first paper's worlds vary the slices.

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
