# %% [markdown]
# # The worlds, and the papers' open questions
#
# ## The question
#
# The simulator is a stand-in, and where the papers are silent the study had to choose. Which
# verdicts depend on those choices? And what comes of the experiments that the papers proposed but
# did not run?

# %%
import sys
from functools import partial
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns

sys.path.append("../../../src")  # finds fraglab in a checkout that was never installed
import fraglab

study = Path("..")  # the study's folder; change this if you move the notebook
table = partial(fraglab.load_table, study=study)

# Both options keep a $ in a name from being read as mathematics.
sns.set_theme("paper", "ticks", "colorblind", rc={"text.parse_math": False})
pd.set_option("display.html.use_mathjax", False, "display.max_colwidth", None)

# %% [markdown]
# ## The data
#
# A *reading* is one way to settle a point that a paper leaves open, and a *world* is one choice for
# every reading. One row of `robustness` is one claim in one world, judged by that claim's own rule.

# %%
worlds = table("worlds")
rules = table("claims").dropna(subset="threshold").set_index("id")[["side", "threshold"]]
rows = table("robustness").join(rules, on="id", how="inner")
rows = rows[rows["variation"].isin(worlds["world"]) & (rows["verdict"] != "not run")]
rows.head().round(3)

# %% [markdown]
# ## The plots
#
# Each panel is a claim, with its worlds' estimates and intervals in rising order. The line is the
# claim's threshold.

# %%
by_claim = rows.groupby("id", sort=False)
lines = max(1, -(-len(by_claim) // 5))
figure, axes = plt.subplots(lines, 5, figsize=(9, 1.5 * lines), layout="constrained")
for ax, (name, own) in zip(axes.flat, by_claim, strict=False):
    own = own.sort_values("estimate").reset_index()
    ax.vlines(own.index, own["ci_low"], own["ci_high"], linewidth=0.6)
    ax.plot(own["estimate"], ".", markersize=3)
    side, threshold = rules.loc[name]
    ax.axhline(threshold, color="black", linewidth=0.6)
    ax.set(title=f"{name} {side} {threshold:g}", xticks=[])
for ax in axes.flat[len(by_claim) :]:
    ax.remove()
plt.show()

# %% [markdown]
# ## The open questions
#
# Each question's estimate and test were fixed before it was run. `answer` says on which side of the
# threshold the interval lies. The runs are in the tables whose names start with `question_`.

# %%
answers = table("answers").fillna({"subject": "", "case": ""})
shown = ["question", "contrast", "subject", "case", "estimate", "ci_low", "ci_high", "answer"]
answers[shown].groupby("question").head(3).round(3)

# %% [markdown]
# ## What it means
#
# A claim is as safe as the worlds agree on it. This table counts the worlds whose intervals decide
# for each claim, against it, or neither.

# %%
table("claims_across_worlds").round(3)
