# %% [markdown]
# # Robustness, and the papers' open questions
#
# ## The question
#
# The simulator is a stand-in, and where the papers are silent the study had to choose. Which
# verdicts depend on those choices? And what comes of the experiments that the papers proposed but
# did not run?

# %%
from fraglab.report.extended.reader import ExtendedReader

study = ExtendedReader.here()
study.introduce("extended")

# %% [markdown]
# ## The data
#
# A variation is a set of settings. The experiments that it affects were run again, with fewer runs
# than the main study. `main-cut` is the main study with as few, so that a wider interval is not
# taken for a fragile claim. One row of the table is one claim under one variation.

# %%
robustness = study.table("robustness")
affected = robustness[robustness["outcome"] != "unaffected"]
affected.head(12).round(3)

# %% [markdown]
# ## The plots

# %%
study.show("robustness")
study.show("robustness_estimates")

# %% [markdown]
# ## The test
#
# Each claim is judged by its own rule, as in the main study. The outcome is the *same* if the
# verdict is the main study's, *reversed* if one is replicated and the other not replicated, and
# *inconclusive* if just one of the two is inconclusive.

# %%
affected.groupby(["variation", "outcome"], sort=False).size().unstack(fill_value=0)

# %% [markdown]
# ## What it means

# %%
study.conclude_robustness()

# %% [markdown]
# ## The open questions
#
# Each question's estimate and test were fixed before it was run. The estimates are in the table
# `answers`, and the runs behind them in the tables whose names start with `question_`.

# %%
study.question("fair_budget")

# %%
study.question("unfreezing")

# %%
study.question("switching")

# %%
study.question("generalisation")

# %%
study.question("harder_games")

# %%
study.question("parameters")

# %%
study.question("round_robin")
