"""The tables of the stock bots' duels."""

from fraglab.results.columns import RUN, Column, Table

TABLES = {
    "skill_ladder": Table(
        "skill_ladder",
        "Duels of each stock skill against the one two below, one row a duel.",
        (
            Column("skill", "", "Skill of the stronger stock bot"),
            Column("opponent_skill", "", "Skill of the weaker one"),
            RUN,
            Column("kills", "kills", "Kills by the stronger bot"),
            Column("opponent_kills", "kills", "Kills by the weaker bot"),
        ),
    ),
}
