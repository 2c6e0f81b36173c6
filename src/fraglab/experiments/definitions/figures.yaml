# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: vanhoorn_figure_1
  title: A scene from the simulator
  function: figures.scene
  caption: >-
    A firefight with a stock bot on the stand-in of Trite, through the agent's eyes and from
    above.
- name: vanhoorn_figure_2
  title: The enemy slices and wall rays
  function: figures.sensors
  caption: >-
    The sensors, drawn from the angles that the simulator uses; the arrow is the bot's facing.
    (a) Each enemy sets one slice, the higher the nearer it is. (b) The slices widen from the
    front to the rear, alike on both sides. (c) The wall rays, cast at one spot of Trite.
- name: vanhoorn_figure_3
  title: The hierarchical controller
  function: diagrams.hierarchy
  caption: >-
    Three sub-controllers are evolved on tasks of their own and then frozen. At each decision
    the selector's highest output names the one whose action is carried out. Layer sizes are
    inputs (bias included), hidden units and outputs.
- name: glavin_figure_1
  title: DRE-Bot's architecture
  function: diagrams.dre_bot
  caption: >-
    At each decision the first mode whose condition holds is in charge. Each mode has a
    Sarsa(λ) learner with its own states, actions and table of values.
- name: glavin_figure_2
  title: The Sarsa(λ) algorithm
  function: diagrams.sarsa
  caption: >-
    Tabular Sarsa(λ) with replacing traces, as each of the three learners runs it here. Q holds
    the action values and e the eligibility traces. The paper's figure sets e to 0 only once, and
    not in each episode.
- name: glavin_table_1
  title: Danger states
  function: paper_tables.states
  arguments: {mode: danger}
  caption: A state is one value of each check. Printed from the definitions that DRE-Bot runs on.
- name: glavin_table_2
  title: Replenish states
  function: paper_tables.states
  arguments: {mode: replenish}
  caption: >-
    A state is one value of each check. L is low, C critical, A ammunition and H health.
- name: glavin_table_3
  title: Explore states
  function: paper_tables.states
  arguments: {mode: explore}
  caption: A state is one value of each check.
- name: glavin_table_4
  title: Danger actions
  function: paper_tables.actions
  arguments: {mode: danger}
  caption: What each action does in the simulator.
- name: glavin_table_5
  title: Replenish actions
  function: paper_tables.actions
  arguments: {mode: replenish}
  caption: What each action does in the simulator.
- name: glavin_table_6
  title: Explore actions
  function: paper_tables.actions
  arguments: {mode: explore}
  caption: What each action does in the simulator.
- name: glavin_table_7
  title: Rewards
  function: paper_tables.rewards
  caption: The reward of a decision is the sum of those whose check holds.
- name: maps
  title: The maps
  function: figures.maps
  caption: >-
    Each has its nodes, links and stock items. The first paper's experiments make every weapon a
    shock rifle and remove the adrenaline. They replace armour, and the vials round it, by one keg
    of health.
