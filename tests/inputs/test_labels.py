"""What tells two conditions apart in the settings also tells them apart in a table."""

import pytest

from fraglab import cli, load_table
from fraglab.experiments.sweep.runs import variants
from fraglab.settings import load_study
from fraglab.support.errors import InputError

ROOM = (
    "name: room\noutline: [[0, 0], [{0}, 0], [{0}, 900], [0, 900]]\nstarts: [[99, 99], [800, 800]]"
)


def read_back(folder, column, labels, rows_each=1, width=1):
    (folder / "tables").mkdir()
    header = ",".join([column, *(f"score_{number}" for number in range(width))])
    rows = "".join(f"{label}{',1' * width}\n" * rows_each for label in labels)
    (folder / "tables" / "sweep_games.csv").write_text(f"{header}\n{rows}")
    return load_table("sweep_games", folder)[column].value_counts(sort=False).to_dict()


def test_numbers_beside_a_word_stay_one_cell_each_in_a_long_table(tmp_path):
    """With 17 columns, pandas would type 32,768 rows at a time, and split the cell 4."""
    labels = ["0", "1", "3", "4", "calibrated"]
    found = read_back(tmp_path, "sarsa.opponent_skill", labels, rows_each=8500, width=16)
    assert found == dict.fromkeys(labels, 8500)


@pytest.mark.parametrize("column", ["sarsa.alpha", "gamma"])
def test_a_number_keeps_its_last_digit(tmp_path, column):
    values = [0.3, 0.1 + 0.2, 0.0001234567890123456, 0.00012345678901234563, 1e-5]
    assert list(read_back(tmp_path, column, map(repr, values))) == values


@pytest.mark.parametrize("column", ["map", "sarsa.map", "variation", "world", "value"])
def test_a_name_that_looks_like_a_number_stays_text(tmp_path, column):
    names = ["007", "7", "1e5", "inf"]
    assert list(read_back(tmp_path, column, names)) == names


@pytest.mark.parametrize(
    "axes",
    [
        "sweep: {sarsa.map: [small.yaml, large.yaml]}",
        "sweep: {exploration.maps: [[trite, small.yaml], [trite, large.yaml]]}",
        "extended: {glavin: {readings: {sarsa.map: [small.yaml, large.yaml]}}}",
    ],
)
def test_two_maps_of_one_name_cannot_share_an_axis(tmp_path, axes):
    (tmp_path / "small.yaml").write_text(ROOM.format(900))
    (tmp_path / "large.yaml").write_text(ROOM.format(2000))
    (tmp_path / "mine.yaml").write_text(axes)
    with pytest.raises(InputError, match=r"maps?\[1\]: another map here is also named .*room"):
        load_study(tmp_path / "mine.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "extended: {variations: {mine: {sarsa.calibration_games: 9}}}",
        "extended: {variations: {mine: {shooting.runs: 99}}}",
        "experiments: sarsa\nextended: {variations: {mine: {game.slices: 12}}}",
        "experiments: shooting\nextended.van_hoorn.readings: {exploration.hidden: [4, 8]}",
        "sweep: {skill_ladder.seconds: [10, 20]}",
    ],
)
def test_a_world_or_a_cell_that_would_change_no_run_is_refused(tmp_path, capsys, text):
    (tmp_path / "mine.yaml").write_text(text)
    assert cli.main(["check", str(tmp_path / "mine.yaml")]) == 2
    assert "changes no run" in capsys.readouterr().err


def test_a_cell_is_labelled_as_its_value_is_written():
    axes = {"game.turn_rate": [None, 330], "shooting.episodes": [None, 1]}
    cells = variants(load_study(None, {"experiments": "shooting", "sweep": axes}))
    assert list(cells[0].labels.values()) == ["unlimited", "null"]
    assert list(cells[-1].labels.values()) == ["330", "1"]
