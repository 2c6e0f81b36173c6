# A smoke test: every rule runs, on budgets far too small for a verdict.
name: quick

evolution:
  episodes: 2
  select_episodes: 4
  test_episodes: 6

exploration:
  runs: 3
  parents: 8
  patience: 10
  max_generations: 100

path_following:
  runs: 3
  parents: 8
  patience: 10
  max_generations: 100

shooting:
  runs: 3
  population: 24
  generations: 15

deathmatch:
  runs: 3
  population: 12
  generations: 6

sarsa:
  runs: 4
  deaths: 20
  calibration_games: 3

skill_ladder:
  runs: 3
  seconds: 60

extended:
  by_default: true
  runs: 2
  sarsa_runs: 4
  more_generations: 3
  games: 2
  duels: 1
  van_hoorn: {worlds: 4, plan_readings: [angle, explorer], two_objective_worlds: 1}
  glavin: {plan_readings: [trigger, skill, ties], predicted_worlds: 6, judged_worlds: 2}
