# For each contrast of the table `answers`: what it measures, and a sentence for each answer.
# {cases} lists the cases that have this answer, with their estimates. `brief` ones are summarised.
hierarchy_lead:
  label: Hierarchical minus fair monolithic
  unit: hypervolume
  brief: true
  higher: At an equal budget, the hierarchy beats the monolithic network {cases}.
  lower: At an equal budget, the monolithic network beats the hierarchy {cases}.
  inconclusive: At an equal budget, the hierarchy cannot be told from the monolithic network {cases}.
longer_evolution:
  label: Fair monolithic minus the main study's
  unit: hypervolume
  higher: The larger budget improves the monolithic network {cases}.
  lower: The monolithic network does worse with the larger budget {cases}.
  inconclusive: The larger budget has no clear effect on the monolithic network {cases}.
unfrozen_lead:
  label: Unfrozen minus frozen
  unit: hypervolume
  brief: true
  higher: Evolving all parts together beats spending as much on the selector alone {cases}.
  lower: Evolving all parts together does worse than keeping them frozen {cases}.
  inconclusive: These runs cannot tell unfreezing from keeping the parts frozen {cases}.
further_gain:
  label: After minus before further evolution
  unit: hypervolume
  higher: Further evolution improves the front with the parts {cases}.
  lower: Further evolution makes the front worse with the parts {cases}.
  inconclusive: Further evolution brings no clear change with the parts {cases}.
selector_lead:
  label: Selector minus the alternative
  unit: hypervolume of one point
  brief: true
  higher: The evolved selector beats {cases}.
  lower: The evolved selector loses to {cases}.
  inconclusive: The evolved selector cannot be told from {cases}.
other_game:
  label: Changed game minus training game
  unit: net score in lives
  higher: Compared with its training game, {subject} scores higher {cases}.
  lower: Compared with its training game, {subject} scores lower {cases}.
  inconclusive: Compared with its training game, {subject} shows no clear change {cases}.
net_lead:
  label: Hierarchical minus monolithic
  unit: net score in lives
  brief: true
  higher: Hierarchical bots outscore monolithic ones {cases}.
  lower: Monolithic bots outscore hierarchical ones {cases}.
  inconclusive: Neither kind of evolved bot clearly leads {cases}.
explorer_transfer:
  label: Explorers from another map minus the map's own
  unit: coverage
  higher: The other map's explorers cover more than the map's own on {cases}.
  lower: The other map's explorers cover less than the map's own on {cases}.
  inconclusive: The other map's explorers cannot be told from the map's own on {cases}.
follower_transfer:
  label: Path followers from another map minus the map's own
  unit: units of path
  higher: The other map's path followers get further than the map's own on {cases}.
  lower: The other map's path followers get less far than the map's own on {cases}.
  inconclusive: The other map's path followers cannot be told from the map's own on {cases}.
learning_gain:
  label: Learners minus the random policy
  unit: kills per life
  brief: true
  higher: Learning beats random play {cases}.
  lower: Random play beats learning {cases}.
  inconclusive: Learning cannot be told from random play {cases}.
late_gain:
  label: Last tenth of lives minus the first
  unit: kills per life
  higher: DRE-Bot does better in a game's last tenth than in its first, when it plays {cases}.
  lower: DRE-Bot does worse in a game's last tenth than in its first, when it plays {cases}.
  inconclusive: DRE-Bot shows no clear change from a game's first tenth to its last, when it plays {cases}.
agreement:
  label: Agreement within a cell minus that between cells
  unit: share of decisions
  higher: Policies from one cell are more alike than those from different cells in {cases}.
  lower: Policies from one cell are less alike than those from different cells in {cases}.
  inconclusive: Sharing a cell has no clear effect on how alike policies are in {cases}.
gamma_effect:
  label: Highest γ minus the lowest
  unit: kills per life
  brief: true
  higher: On average over λ, the highest γ beats the lowest {cases}.
  lower: On average over λ, the lowest γ beats the highest {cases}.
  inconclusive: On average over λ, the highest γ cannot be told from the lowest {cases}.
lambda_effect:
  label: Highest λ minus the lowest, for γ above 0
  unit: kills per life
  brief: true
  higher: The highest λ beats the lowest {cases}.
  lower: The lowest λ beats the highest {cases}.
  inconclusive: The highest λ cannot be told from the lowest {cases}.
flat_lead:
  label: One learner with a shared trace, minus the three
  unit: kills per life
  brief: true
  higher: One learner whose trace crosses the modes beats the three {cases}.
  lower: The three learners beat one whose trace crosses the modes {cases}.
  inconclusive: One learner whose trace crosses the modes cannot be told from the three {cases}.
range_lead:
  label: Range over α and ε minus that over γ and λ
  unit: kills minus deaths
  brief: true
  higher: The score varies more over α and ε than over γ and λ {cases}.
  lower: The score varies less over α and ε than over γ and λ {cases}.
  inconclusive: These games cannot tell whether α and ε move the score more than γ and λ {cases}.
kill_share:
  label: Kill share
  unit: share of both players' kills
