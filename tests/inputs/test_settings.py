"""Studies as people write them: every spelling gives the clean result, or one clear message."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fraglab.settings import SETTINGS_FILE, Study, load_settings, load_study, vary
from fraglab.settings.reference import describe
from fraglab.support.errors import InputError
from fraglab.yaml_input import document

ROOT = Path(__file__).parents[2]
ROOM = "outline: [[0, 0], [900, 0], [900, 900], [0, 900]]\nstarts: [[100, 100], [800, 800]]\n"
CLEAN = """\
name: étude
sarsa:
  runs: 20
  gamma: [0.0]
  alpha: 0.00001
  first_tie: true
"""


@pytest.fixture
def read(tmp_path):
    def read(content, overrides=None, name="mine.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_study(path, overrides)

    return read


def test_the_full_file_states_the_defaults():
    assert load_study(ROOT / "config/full.yaml") == Study() == load_study()


def test_the_defaults_are_the_papers_budgets():
    study = Study()
    assert (study.exploration.parents, study.exploration.patience) == (25, 20)
    assert (study.deathmatch.population, study.deathmatch.generations) == (100, 100)
    assert study.sarsa.gamma == study.sarsa.lambda_ == (0, 0.3, 0.6, 0.9)
    assert (study.sarsa.alpha, study.sarsa.epsilon, study.sarsa.deaths) == (0.2, 0.2, 200)


def test_exactly_one_setting_is_calibrated():
    calibrated = [s.key for s in describe(Study()) if s.origin == "calibrated"]
    assert calibrated == ["sarsa.opponent_skill"]


def test_every_documented_default_reads_back_as_the_default(read):
    assert read("".join(f"{s.key}: {s.value}\n" for s in describe(Study()))) == Study()


def test_the_settings_page_is_current_and_its_example_works(read):
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    for limit in ("VALUES", "CHARACTERS", "DEPTH"):
        assert f"| {getattr(document, f'MAX_{limit}')} |" in page
    example = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    assert read(example).sarsa.lambda_ == (0.5,)
    with pytest.raises(InputError) as error:
        read(example.replace("gamma", "gama"))
    assert str(error.value).rpartition("/")[2] in page


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "  # note\n\n", " \t\n")),
        f"---\n{CLEAN}...\n",
        f"{CLEAN}---\n",
        f"{CLEAN}shooting:\n",
        json.dumps(yaml.safe_load(CLEAN), indent="\t"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("0.00001", "1e-5"),
        CLEAN.replace("true", "'Yes'"),
        CLEAN.replace("  runs: 20\n", "") + "sarsa.runs: 20",
        CLEAN.replace("runs: 20", "<<: {runs: 20, alpha: 1}"),
        CLEAN.replace("runs: 20", "<<: [{runs: 20}, {runs: 5, alpha: 1}]"),
        *(CLEAN.replace("[0.0]", zero) for zero in ("0", "[-0.0]", "['0']", "\n    - .0")),
        *(CLEAN.replace("20", runs) for runs in ('"20"', "20.0", "2e1", "020", "+2_0", "!!int 20")),
    ],
    ids=lambda _: "",
)
def test_a_spelling_gives_the_clean_study(read, content):
    expected = vary(Study(), {"name": "étude"}).model_dump(mode="json")
    expected["sarsa"] |= {"runs": 20, "gamma": [0.0], "alpha": 1e-5, "first_tie": True}
    assert json.dumps(read(content).model_dump(mode="json")) == json.dumps(expected)


FAULTS = {
    "sarsa:\n  gama: 0.5": "line 2: sarsa.gama: unknown key; did you mean `gamma`?",
    "Sarsa: {runs: 5}": "did you mean `sarsa`?",
    "sarsa: {lambda_: 0.5}": "did you mean `lambda`?",
    "sarsa:\nalpha: 0.5": "line 2: alpha: unknown key here; indent it so that it is `sarsa.alpha`",
    "sarsa:\n  runs: 5\n  runs: 6": "line 3: sarsa.runs: already given on line 2",
    "sarsa: {runs: 5}\nsarsa: {alpha: 1}": "line 2: sarsa: already given on line 1",
    "sarsa: {runs: 5}\nsarsa.runs: 6": "line 2: sarsa.runs: also given",
    "seed: 1\nsarsa.runs: 0": "line 2: sarsa.runs: 0 is out of range",
    "sarsa:\n  alpha: 0,2": "sarsa.alpha: '0,2' has a comma; write decimals with a point",
    "sarsa: {alpha: 0,2}": "decimal comma",
    "sarsa: {gamma: [0,3, 0,9]}": "decimal comma",
    "sarsa:\n  gamma: 0.3, 0.9": "write a list in brackets",
    "sarsa:\n  runs: 1.000": "may be thousands or decimals",
    "sarsa: {runs: 2.5}": "not a whole number",
    "sarsa: {runs: true}": "sarsa.runs: 'true' is not a number",
    "sarsa: {runs: }": "sarsa.runs: expected a number, found an empty value",
    "sarsa:\n  runs:5": "check the space after `:`",
    "sarsa: {alpha: .nan}": "sarsa.alpha: '.nan' is not a finite number",
    "sarsa: {alpha: 1e999}": "not a finite number",
    "sarsa: {alpha: 1.5}": "sarsa.alpha: 1.5 is out of range; give at most 1",
    "sarsa: {gamma: [0, 0.0]}": "sarsa.gamma: 0.0 is listed twice",
    "sarsa: {gamma: []}": "give at least 1",
    "sarsa: {runs: 1e9}": "give at most 100000",
    "sarsa: {first_tie: maybe}": "expected true or false",
    "sarsa: {opponent_skill: 8}": "give 0 to 7, or `calibrated`",
    "sarsa: {opponent_skill: 6, skill_offset: 2}": "is level 8, and the levels are 0 to 7",
    "sarsa.opponent_skill: 5\nsweep: {sarsa.skill_offset: [2, 3]}": (
        "line 2: sweep.sarsa.skill_offset[1]: `opponent_skill` 5 with `skill_offset` 3 is level 8"
    ),
    "extended: {variations: {a: {sarsa: {opponent_skill: 0, skill_offset: -1}}}}": "is level -1",
    "shooting: {population: 10001}": "shooting.population: 10001 is out of range",
    "game: {slices: 13}": "make it even",
    "game: {turn_rate: 0}": "game.turn_rate: 0 is out of range",
    "game: {unreachable_nodes: {trit: 0}}": "did you mean `trite`?",
    "exploration: {max_generations: 50}": "min_generations (100) is above",
    "exploration: {maps: [trite, Trite]}": "exploration.maps[1]: the map `trite` is listed twice",
    "shooting: {map: big_room}": "for a shipped map write `bigroom`",
    "experiments: [sarsa, shoting]": "experiments[1]: 'shoting' is not known; did you mean",
    "experiments: sarsa, shooting": "write a list in brackets",
    "extended: {variations: {a: {sed: 8}}}": "extended.variations.a.sed: unknown key",
    "name: Published": "reference results",
    "name: a <b>": "cannot be a name",
    "name: ../full": "cannot be a name",
    'name: "a\\nb"': "one line of text",
    "sarsa:\n\truns: 5": "indent with spaces",
    "```yaml\nseed: 2\n```": "remove the ``` lines",
    "sarsa: {runs: 5": "not valid YAML",
    "# to do": "no `key: value` in it",
    "- sarsa": "expected lines of `key: value`",
    "seed: 1\n---\nseed: 2": "two documents",
    "seed: 1\n\x07": "line 2: this is not plain text in UTF-8 (control characters",
    CLEAN.replace(" ", "\u00a0"): "no-break or invisible space",
    "extended:\n\u00a0\u00a0seed: 2": "line 2: it has a no-break or invisible space",
    "sarsa:\n  runs:\u00a05\n  alpha: 1": "no-break or invisible space",
    json.dumps({"name": "\U0001f642"}): "ensure_ascii=False",
    'sarsa: {map: "C:\\Users\\room.yaml"}': "backslashes in single quotes",
    "seed: !!python/name:int": "tags are not read",
    "seed: &a [*a]": "nested beyond the limit",
}
LIMITS = {
    "#" * 600_000: "512 KiB",
    "seed: " + "[" * 13 + "]" * 13: "limit of 12",
    "seed: " + "[" * 100_000: "nest",
    "seed: [" + "1," * 100_000 + "]": "limit of 15000 values",
    "seed: [" + "1," * 15_000 + "]": "limit of 15000 values",
    "seed: " + "1" * 4097: "seed: longer than the limit of 4096 characters",
    "name: a" + "\u0301\u0316" * 2000: "limit of 100 bytes",
    "- " * 200_000: "nest",
    "a0: &a0 1\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)): (
        "with aliases expanded"
    ),
}


@pytest.mark.parametrize(
    ("content", "words"), (FAULTS | LIMITS).items(), ids=lambda text: text[:30]
)
def test_a_fault_gets_one_line_with_the_file_and_the_remedy(read, tmp_path, content, words):
    with pytest.raises(InputError) as error:
        read(content)
    message = str(error.value)
    assert message.startswith(str(tmp_path / "mine.yaml"))
    assert words in message
    assert "\n" not in message


def test_what_is_not_a_file_is_refused(tmp_path):
    for path, words in ((tmp_path, "folder"), (tmp_path / "none.yaml", "No such file")):
        with pytest.raises(InputError, match=words):
            load_study(path)


@pytest.mark.parametrize(
    "name", ["007", "no", "1e5", "my_map.v2", "a b's $(x) &amp;#", "\U0001f468\u200d\U0001f52c"]
)
def test_a_name_stays_text_and_survives_the_settings_file(read, tmp_path, name):
    study = read(f"name: {name}")
    assert study.name == read("seed: 1", name=f"{name}.yaml").name == name
    (tmp_path / SETTINGS_FILE).write_text(study.model_dump_json(indent=2), "utf-8")
    assert load_settings(tmp_path) == load_study(tmp_path / SETTINGS_FILE) == study


def test_overrides_are_text_that_replaces_single_keys(read):
    sarsa = read(CLEAN, {"sarsa": {"first_tie": "false"}, "sarsa.lambda": "1e-1"}).sarsa
    assert (sarsa.first_tie, sarsa.lambda_, sarsa.runs) == (False, (0.1,), 20)
    assert read(CLEAN, {"game": {"turn_rate": "None"}}).game.turn_rate is None
    with pytest.raises(InputError, match=r"^--config: sarsa.runs: 'many' is not a number"):
        read(CLEAN, {"sarsa": {"runs": "many"}})


def test_a_map_path_is_relative_to_whatever_gave_it(read, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    beside, here = tmp_path / "my_map.v2.yaml", tmp_path / "here/other.yaml"
    beside.write_text(ROOM)
    here.write_text(ROOM)
    monkeypatch.chdir(here.parent)
    study = read(
        "sarsa: {map: my_map.v2.yaml}\nextended: {variations: {v: {shooting.map: my_map.v2}}}",
        {"deathmatch": {"map": "other.yaml"}},
    )
    assert (study.sarsa.map, study.deathmatch.map) == (str(beside), str(here))
    assert study.map(study.sarsa.map).name == "my_map.v2"
    assert study.extended.variations == {"v": {"shooting": {"map": str(beside)}}}


def test_a_tilde_in_a_map_s_path_is_a_home_only_if_there_is_one(read, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "~room.yaml").write_text(ROOM)
    for spelling in ("~room.yaml", "./~room.yaml", "~/~room.yaml"):
        assert read(f"sarsa.map: {spelling}").sarsa.map == str(tmp_path / "~room.yaml")


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("sarsa: {map: crowded.yaml}", "1001 nodes in all are more than the limit"),
        ("extended: {variations: {v: {sarsa.runs: 1e9}}}", "give at most 100000"),
        ("", "walled.yaml, line 2: starts.0.: inside a wall"),
    ],
)
def test_every_limit_is_checked_before_any_map_s_geometry(read, tmp_path, rest, words):
    (tmp_path / "walled.yaml").write_text(ROOM.replace("[100, 100]", "[1, 1]"))
    (tmp_path / "crowded.yaml").write_text(f"{ROOM}path_nodes: {[[450, 450]] * 999}")
    with pytest.raises(InputError, match=words):
        read(f"exploration: {{maps: walled.yaml}}\n{rest}")


def test_a_variation_s_map_is_judged_too(read, tmp_path):
    (tmp_path / "walled.yaml").write_text(ROOM.replace("[100, 100]", "[1, 1]"))
    with pytest.raises(InputError, match="inside a wall"):
        read("extended: {variations: {v: {sarsa.map: walled.yaml}}}")
    with pytest.raises(InputError, match="inside a wall"):
        vary(Study(), {"sarsa.map": str(tmp_path / "walled.yaml")})


def test_a_different_map_cannot_pass_for_a_shipped_one(read, tmp_path):
    (tmp_path / "trite.yaml").write_text(ROOM)
    with pytest.raises(InputError, match="sarsa.map: another map is already named `trite`"):
        read("sarsa: {map: trite.yaml}")


def test_a_variation_changes_only_its_own_settings():
    varied = vary(Study(), {"game": {"unreachable_nodes": {"trite": "102"}}})
    changed = set(describe(varied)) - set(describe(Study()))
    assert [setting.key for setting in changed] == ["game.unreachable_nodes"]
    assert [study.map("trite").unreachable_nodes for study in (Study(), varied)] == [26, 102]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([setting.key for setting in describe(Study())]),
    st.text("019.,-e:[]{}&*!'\"~ \\a\n", max_size=12) | st.text(max_size=8),
)
def test_any_value_is_refused_or_survives_a_round_trip(tmp_path_factory, key, value):
    path = tmp_path_factory.getbasetemp() / "fuzzed.yaml"
    path.write_text(f"{key}: {value}\n", "utf-8")
    try:
        study = load_study(path)
    except InputError as error:
        assert str(error).startswith(str(path)) and "\n" not in str(error)
    else:
        path.write_text(study.model_dump_json(), "utf-8")
        assert load_study(path) == study


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["é", "карта", "45° × 2", "実験🙂"])
def test_a_name_in_any_script_is_read(read, name, encoding):
    assert read(f"name: {name}\n".encode(encoding)).name == name


@pytest.mark.parametrize(
    "raw",
    [
        *(CLEAN.encode(encoding) for encoding in ("cp1252", "utf-16-le", "utf-16-be", "utf-32")),
        b"PK\x03\x04\x00\x00\x08 name: x",
    ],
)
def test_a_file_in_another_encoding_is_to_be_saved_as_utf_8(read, raw):
    with pytest.raises(InputError, match="line 1: .*save it as UTF-8"):
        read(raw)
