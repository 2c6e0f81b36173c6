# ./run snakemake --profile profiles/slurm
# Each rule states its own memory and time. See docs/cluster.md for accounts and partitions.
executor: slurm
jobs: 100
# Shared file systems show a node's output late.
latency-wait: 60
# This also works on a cluster without accounting (slurmdbd), where sacct does not.
slurm-status-command: squeue
slurm-init-seconds-before-status-checks: 10
# Otherwise the command goes through a shell in double quotes, which expands a $ in a study's name.
slurm-pass-command-as-script: true

# A block of runs takes seconds, too little for a scheduler. So a cluster job is ten blocks of one
# experiment, which this limit on one job's memory makes run one after another on one core.
resources:
  mem_mb: 1000
group-components:
  exploration: 10
  path_following: 10
  shooting: 10
  controls: 10
  deathmatch: 10
  best_explorer: 10
  sarsa: 10
  calibration: 10
  lambda_check: 10
  skill_ladder: 10
  questions_fair_budget: 10
  questions_grids: 10
  questions_retests: 10
  questions_round_robin: 10
  questions_skill_step: 10
  questions_unfreezing: 10
  worlds_matching: 10
  worlds_prediction: 10
  worlds_judging: 10
  worlds_draw: 1 # the second draw waits for games that wait for the first
