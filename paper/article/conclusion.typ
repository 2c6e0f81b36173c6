#import "numbers.typ": *

= Conclusion <limits>

Both papers asked for more runs, and with more runs their main comparisons stand. But each comparison is against a weak rival, and so it hides how much is left to learn. A scripted baseline, a test on fresh episodes and a second step size cost little beside the experiments
themselves. Here they changed the meaning of the results more than the statistics did.

Every verdict is about our simulator, and “not replicated” does not mean that the authors did not see a result in the game. The worlds cover
only the readings that we thought of, and the failed games suggest that all of them lack something. Three answers from the authors would tell us most: how
often their bots made a decision, how DRE-Bot chose among actions of equal value, and what happened in the six failed games.

*Data and code.* The package fraglab holds the simulator, the plan, every run's results and this text.
`./run snakemake extended` rebuilds them all. Our numbers are read from the study's tables, and the build stops if they no longer bear out
a conclusion. The pilot results in @how-good and @steps answer model reviews of this text. They lie outside the plan and the tables, and `tools/repeat_pilots.py` repeats them. On the front page, `index.html`, a reader can move each threshold.
#if data.quoted [
  _This build made the main study only. Its worlds, step sizes and other open questions are quoted from the published study._
]
