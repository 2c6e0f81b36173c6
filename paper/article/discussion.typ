#import "numbers.typ": *

= Limits, and what would settle them <limits>

*Every verdict is about our simulator.* It has one flat floor, maps drawn from measurements, and no network
delay, and we could not hold it against the running game. The worlds show what happens under the readings
that we thought of. They cannot show the effect of a rule that all of them lack, and the failed games
suggest that there is one. So “not replicated” means that we did not find a result here. It does not mean
that the authors did not see it in the game.

*We were not blind.* We planned this study knowing two earlier versions of it, we fitted three of its
settings to the second paper's games, and the thresholds for the papers' words are ours. A reader who
prefers another threshold can move it on the study's front page, `index.html`, and see the verdict follow.

*Three answers from the authors would most affect our conclusions.* The first is how often the evolved bots made a decision,
since that settles whether the hierarchy loses to the stock bot or beats it. The second is how DRE-Bot chose
among actions of equal value, since that settles whether it does better than the same bot without learning.
The third is what happened in the six failed games. One log of such a game, with each step's reward, could
rule our explanation out.

Both papers asked for more runs, and with more runs their main comparisons stand. What the comparisons
could not show is how much was learned. A floor, a short script and a test on fresh episodes cost little
beside evolution or learning, and here they changed the meaning of a result more than its statistics did.

*Data and code.* The package fraglab holds the simulator, the plan, every run's results and this text.
`./run snakemake extended` rebuilds all of it, and compares each run with the published one. Every result
here is read from the study's tables, and the build stops if they no longer bear out a conclusion.
