#import "numbers.typ": *

#let switches(on, statistic, policy: "sarsa", score: "kill_death_difference") = one(
  "switches_statistics",
  ..("running_reward", "first_tie", "blind_shots").map(each => (each, each in on)).to-dict(),
  policy: policy, statistic: statistic, score: score,
)
#let all-three = ("running_reward", "first_tie", "blind_shots")
#let failing(..on) = switches(on.pos(), "share near random play")

= What could explain the six failed games <failed-games>

TODO
#shown("question_failed_games", "Only some programs have failed games like the paper's")[TODO]
