# The smallest study that still reaches every rule. Its name needs quoting in a shell.
name: tiny étude; it's $1
evolution: {episodes: 1, select_episodes: 2, test_episodes: 3}
exploration: {runs: 2, parents: 3, patience: 2, min_generations: 3, max_generations: 4, seconds: 10}
path_following: {runs: 2, parents: 3, patience: 2, min_generations: 3, max_generations: 4, seconds: 10}
shooting: {runs: 2, population: 6, generations: 2, seconds: 10}
deathmatch: {runs: 2, population: 4, generations: 2, seconds: 15}
sarsa: {runs: 2, gamma: [0.0, 0.9], lambda: [0.0, 0.9], deaths: 5, calibration_games: 1}
skill_ladder: {runs: 2, seconds: 30}
extended:
  by_default: true
  runs: 1
  sarsa_runs: 2
  variations: {of my own: {sarsa.danger_first: true, shooting.seconds: 5}}
  more_generations: 1
  games: 1
  duels: 1
  van_hoorn: {worlds: 4, plan_readings: [], readings: {shooting.seconds: [10, 5]}, two_objective_worlds: 0}
  glavin: {plan_readings: [trigger, ties], random_games: 2, predicted_worlds: 3, judged_worlds: 2}
