# The first plan's variations, fixed before any was run. This file is not a study.
# Each is a set of settings that replaces one reading of the study plan, whose id starts its name.
# Add your own in the same form, here or under `extended: {variations: ...}` in a study.
R1-period-0.1: {game: {decision_period: 0.1}}
R2-speed-440: {game: {max_speed: 440}}
R3-instant-turns: {game: {turn_rate: unlimited}}
R6-unreachable-0: {game: {unreachable_nodes: {trite: 0}}}
R6-unreachable-102: {game: {unreachable_nodes: {trite: 102}}}
R8-slices-12: {game: {slices: 12}}
R9-one-episode: {evolution: {episodes: 1}}
R9-rescore-parents: {evolution: {rescore_parents: true}}
R12-seconds-120: {deathmatch: {seconds: 120}}
R12-skill-2: {deathmatch: {opponent_skill: 2}}
R15-trite: {sarsa: {map: trite}}
R16-danger-first: {sarsa: {danger_first: true}}
R17-mode-ends-episode: {sarsa: {mode_ends_episode: true}}
R18-first-tie: {sarsa: {first_tie: true}}
R19-brief-flags: {sarsa: {flag_seconds: 0}}
R20-skill-up: {sarsa: {skill_offset: 1}}
R20-skill-down: {sarsa: {skill_offset: -1}}
R21-keep-firing: {sarsa: {keep_firing: true}}
