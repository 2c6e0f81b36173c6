# The second plan's ensemble of worlds. Each reading lists the settings behind its values, and the
# main study's value comes first.

purpose: >-
  A world is one choice for every open reading. A verdict is worth what it is across the worlds that
  the evidence allows.

glavin:
  method: >-
    The second paper prints its games, so we keep the worlds that match them. This is history
    matching, without an emulator. A world passes if the implausibility of each statistic is under
    3. If fewer worlds pass than a stage asks for, we use those that do and say so. The rule is
    never widened.
  readings:
    - name: change_weapon
      point: ChangeWeapon takes
      values:
        a ranged weapon: {sarsa.change_weapon: ranged}
        any loaded weapon: {sarsa.change_weapon: any}
        the best weapon: {sarsa.change_weapon: best}
    - name: trigger
      point: The trigger is
      values:
        held: {sarsa.keep_firing: true}
        released: {sarsa.keep_firing: false}
    - name: precedence
      point: Mode precedence
      values:
        Replenish first: {sarsa.danger_first: false}
        Danger first: {sarsa.danger_first: true}
    - name: flags
      point: Sense flags last
      values:
        one decision: {sarsa.flag_seconds: 0}
        0.5 s: {sarsa.flag_seconds: 0.5}
    - name: adrenaline
      point: The adrenaline reward is paid
      values:
        until the cap: {sarsa.adrenaline_reward: until_cap}
        never: {sarsa.adrenaline_reward: never}
        at every award: {sarsa.adrenaline_reward: every_award}
    - name: low_ammunition
      point: Low ammunition is measured against
      values:
        what the weapon comes with: {sarsa.low_ammo_of: initial}
        its maximum: {sarsa.low_ammo_of: maximum}
    - name: grenades
      point: A grenade thrown at a far target
      values:
        clears it: {sarsa.grenades_clear: true}
        can hit it: {sarsa.grenades_clear: false}
    - name: skill
      point: Opponents' skill
      values:
        "0": {sarsa.opponent_skill: 0}
        "1": {sarsa.opponent_skill: 1}
        "2": {sarsa.opponent_skill: 2}
        "3": {sarsa.opponent_skill: 3}
        "4": {sarsa.opponent_skill: 4}
        "5": {sarsa.opponent_skill: 5}
        "6": {sarsa.opponent_skill: 6}
        "7": {sarsa.opponent_skill: 7}
    - name: mode_change
      point: A change of mode
      learners_only: true
      values:
        continues the episode: {sarsa.mode_ends_episode: false}
        ends the episode: {sarsa.mode_ends_episode: true}
    - name: ties
      point: Greedy ties go to
      learners_only: true
      values:
        a random action: {sarsa.first_tie: false}
        the first action: {sarsa.first_tie: true}
    - name: distances
      point: Short and far begin at
      learners_only: true
      values:
        500 and 1500: {sarsa.short_distance: 500, sarsa.far_distance: 1500}
        300 and 900: {sarsa.short_distance: 300, sarsa.far_distance: 900}
  stages:
    - >-
      Match on the five random games alone, in kills minus deaths and in total reward. Play at least
      6 random games in each of the 2,304 combinations that random play can tell apart. A pilot kept
      a few in a hundred.
    - >-
      Predict the learners. Cross the kept worlds with the learners' 8 combinations, draw at least
      150 of those by seed, and play the paper's 32 games in each. D1 and D2 are judged here, since
      no learning game picked these worlds: the 32 games count as 32 runs, against 32 fresh random
      games. Show where the paper's mean score, mean reward, deviation, share of games near random
      play, and contrast between γλ ≥ 0.36 and γλ = 0 fall among the predictions. This tests the
      simulator on data that it was not fitted to, and we say plainly which of them it misses.
    - >-
      Match on the learners' two means too. Draw at least 16 of the survivors, with at least 100
      fresh games a cell, and up to 300 as the budget allows. D3, D3b, D5 and D5b are judged here.
      With 100 games D3 seldom passes even where there is no effect, so we say where it is
      inconclusive for lack of games. Give each world's contrast with its interval, and how often
      the paper's 32 games would have noticed it.

van_hoorn:
  method: >-
    The first paper gives no number to match, so no world is dropped and all readings vary together.
    The design is Plackett and Burman's for 12 runs: each value occurs in 6 worlds, and each pair of
    values of two readings in 3. Its first world has the main study's readings. A world has 10 runs
    a condition. The two-objective arm is included where the budget allows; if it must go, it goes
    from the costliest worlds first, by an estimate made before the build.
  readings:
    - name: period
      point: Decision period
      values:
        0.25 s: {game.decision_period: 0.25}
        0.1 s: {game.decision_period: 0.1}
    - name: outputs
      point: Outputs
      values:
        stretched to the paper's ranges: {game.stretch_outputs: true}
        tanh as it is: {game.stretch_outputs: false}
    - name: angle
      point: Waypoint angle
      values:
        radians: {game.radians: true}
        over pi: {game.radians: false}
    - name: slices
      point: Enemy slices
      values:
        "20": {game.slices: 20}
        "12": {game.slices: 12}
    - name: view
      point: Enemies are sensed
      values:
        all round: {game.enemy_view: 180}
        within 107 degrees: {game.enemy_view: 107}
    - name: episodes
      point: Episodes an evaluation
      values:
        "3": {evolution.episodes: 3}
        "1": {evolution.episodes: 1}
    - name: parents
      point: Surviving parents
      values:
        keep their scores: {evolution.rescore_parents: false}
        are scored again: {evolution.rescore_parents: true}
    - name: match
      point: Length of a match
      values:
        60 s: {deathmatch.seconds: 60}
        120 s: {deathmatch.seconds: 120}
    - name: unreachable
      point: Unreachable nodes of Trite
      values:
        "26": {game.unreachable_nodes: {trite: 26}}
        "102": {game.unreachable_nodes: {trite: 102}}
    - name: explorer
      point: The hierarchy's explorer is
      values:
        the best of ten: {deathmatch.explorer_runs: 10}
        one run's: {deathmatch.explorer_runs: 1}
  # A row a world and a column a reading, in the order above: 0 is its first value, 1 its second.
  matrix:
    world-01: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    world-02: [1, 1, 0, 1, 1, 1, 0, 0, 0, 1]
    world-03: [0, 1, 1, 0, 1, 1, 1, 0, 0, 0]
    world-04: [1, 0, 1, 1, 0, 1, 1, 1, 0, 0]
    world-05: [0, 1, 0, 1, 1, 0, 1, 1, 1, 0]
    world-06: [0, 0, 1, 0, 1, 1, 0, 1, 1, 1]
    world-07: [0, 0, 0, 1, 0, 1, 1, 0, 1, 1]
    world-08: [1, 0, 0, 0, 1, 0, 1, 1, 0, 1]
    world-09: [1, 1, 0, 0, 0, 1, 0, 1, 1, 0]
    world-10: [1, 1, 1, 0, 0, 0, 1, 0, 1, 1]
    world-11: [0, 1, 1, 1, 0, 0, 0, 1, 0, 1]
    world-12: [1, 0, 1, 1, 1, 0, 0, 0, 1, 0]

reported: >-
  For each claim we give its estimate and interval in every world; how many worlds replicate it, fail
  to, or cannot tell; and the readings that move it most. A claim is “robust” if at least 90% of the
  worlds' estimates lie on its side of the threshold, and “fails throughout” if at most 10% do.
  Otherwise it “depends on the reading”, which is then named. The worlds are a sample of our own
  guesses, so these shares are no probabilities.
