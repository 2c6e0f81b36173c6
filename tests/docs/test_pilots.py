"""tools/repeat_pilots.py. An arm that changes nothing must give the published score."""

import pytest

import fraglab
import repeat_pilots


def test_a_hierarchy_with_its_own_shooter_gets_its_published_score():
    scores = dict(repeat_pilots.swapped_shooters(run=1))
    runs = fraglab.load_table("step_runs").query("bot == 'hierarchy' and run == 1")
    published = runs.set_index("steps").eval("test_damage + test_survival")
    for steps in ("paper", "small"):
        own = scores[f"{steps} shooter in a {steps} hierarchy"]
        assert own == pytest.approx(published[steps], abs=1e-5)
    assert len(set(scores.values())) == 5


def test_dre_bot_with_the_paper_s_rewards_gets_its_published_score():
    arm, score = next(repeat_pilots.death_penalties(run=1, deaths=200))
    games = fraglab.load_table("step_sarsa_games").query("alpha == 0.2 and run == 1")
    assert arm == "alpha 0.2, reward -1 for a death"
    assert score == games["kill_death_difference"].mean()


def test_a_script_that_waits_never_turns_twice_in_a_row():
    policy = repeat_pilots.waiting(lambda turn: (1, turn, 1))
    actions = [policy(turn) for turn in (0.5, 0.4, 0.3, 0.2, 0, 0.1)]
    assert actions == [(1, turn, 1) for turn in (0.5, 0, 0.3, 0, 0, 0.1)]


def test_the_command_prints_the_twelve_arms_of_the_manual(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["repeat_pilots.py", "--runs", "1", "--deaths", "1"])
    repeat_pilots.main()
    _, _, *arms = capsys.readouterr().out.splitlines()
    assert len(arms) == 12
