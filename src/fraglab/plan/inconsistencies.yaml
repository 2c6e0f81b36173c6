# Where a paper disagrees with itself or with the game, and what this replication does about it.

- paper: van Hoorn et al.
  point: Section II-B gives the enemy sensor 12 slices; section III-C gives the shooter 20.
  handling: We use 20, and try 12 (R8).
- paper: van Hoorn et al.
  point: The sum in equation 1 runs from 0 to k, which is k + 1 terms, and is divided by k.
  handling: We average over the k nodes (R5).
- paper: van Hoorn et al.
  point: >-
    About 32% of Trite's nodes are said to be upstairs. A public survey of the stock map has 102 of
    157 there, or 65%.
  handling: We use the paper's share (R6).
- paper: van Hoorn et al.
  point: >-
    Items are said to respawn after 27.5 s, where the game's script says 30 s. The game's clock
    runs at 1.1 times the wall's, which nearly reconciles them.
  handling: We read every duration in the papers as wall-clock time (R1).
- paper: Glavin and Madden
  point: Table VII rewards causing damage with 0.1; the text of section V-B says 0.2.
  handling: We follow the table (R19).
- paper: Glavin and Madden
  point: Table IV lists eight Danger actions; the text of section V-B counts seven.
  handling: We follow the table (R19).
- paper: Glavin and Madden
  point: >-
    Danger and Replenish are both triggered when a wounded bot sees an opponent, and no precedence
    is given.
  handling: Replenish comes first, and we try the other order (R16).
- paper: Glavin and Madden
  point: >-
    Table XI gives both runs the same mean kills minus deaths, which looks like a copying slip.
  handling: "It is none: both halves of table IX have the same sum."
- paper: Glavin and Madden
  point: The average reward of tables X and XI is not defined.
  handling: It matches the total reward divided by the 200 lives, and we compute it so.
