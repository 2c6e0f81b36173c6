"""The supplement follows its tables: typeset from invented results, then from their inverse."""

import re

import pandas as pd
import pypdf
import pytest

from fraglab import __version__, cli, load_table, plan
from fraglab.report import typeset
from fraglab.report.catalogue import exhibits
from fraglab.report.standing import standing
from fraglab.results.tables import study_folder
from fraglab.settings import SETTINGS_FILE, Study, load_study, vary
from fraglab.stats import intervals
from fraglab.support.paths import project_root
from planted import planted_tables

BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="10"/>'


def squeezed(text):
    """Text without what line breaks can change."""
    return re.sub(r"[\s\N{SOFT HYPHEN}-]", "", text).replace("’", "'")


class Supplement:
    """A study's folder with invented tables and blank figures, analysed and typeset."""

    def __init__(self, folder, study, tables):
        self.folder = folder
        for name in ("tables", "figures"):
            (folder / name).mkdir(parents=True)
        (folder / SETTINGS_FILE).write_text(study.model_dump_json(), encoding="utf-8")
        for name, table in tables.items():
            table.to_csv(folder / "tables" / f"{name}.csv", index=False)
        for exhibit in exhibits(study):
            blank = BLANK if exhibit.kind == "figure" else "a,b\n#panic(),2\n"
            (folder / "figures" / exhibit.files[1]).write_text(blank)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(intervals, "RESAMPLES", 199)
            assert cli.main(["analyse", str(folder)]) == 0
        assert cli.main(["supplement", str(folder)]) == 0
        pages = pypdf.PdfReader(folder / "supplement.pdf").pages
        self.pages = [squeezed(page.extract_text()) for page in pages]
        self.text = "".join(re.sub(r"fraglab[\d.]+,study“.*?”\d+", "", page) for page in self.pages)

    def __contains__(self, phrase):
        return squeezed(phrase) in self.text


@pytest.fixture(scope="module")
def agreeing(tmp_path_factory):
    return Supplement(tmp_path_factory.mktemp("agreeing"), Study(), planted_tables(True))


@pytest.fixture(scope="module")
def inverted(tmp_path_factory):
    tables = planted_tables(False)
    tables["sarsa_lambda_check"].loc[0, "total_reward"] += 1
    tables["sarsa_games"]["kill_death_difference"] += 100
    return Supplement(tmp_path_factory.mktemp("inverted"), Study(), tables)


def conclusions(kind):
    """What the source says of each claim when it `holds`, or when it `fails`."""
    sections = (project_root() / "paper" / "results").glob("*.typ")
    source = "".join(path.read_text(encoding="utf-8") for path in sections)
    found = re.findall(rf"{kind}: \[(.*)\],", source)
    assert len(found) == sum(claim.threshold is not None for claim in plan.claims().values())
    return found


@pytest.mark.parametrize("kind", ["holds", "fails"])
def test_every_conclusion_follows_its_verdict(agreeing, inverted, kind):
    says, must_not = (agreeing, inverted) if kind == "holds" else (inverted, agreeing)
    for conclusion in conclusions(kind):
        # Where learning gains nothing, D3b is not run.
        assert f"So {conclusion}." in says or "a quarter of that gain or more" in conclusion
        assert conclusion not in must_not


def test_the_abstract_and_the_checks_follow_the_results(agreeing, inverted):
    for if_agreeing, if_inverted in [
        ("9 are replicated, none is not replicated", "none is replicated, 9 are not replicated"),
        ("The hierarchy beats a single network", "does not beat a single network"),
        ("By hypervolume it does. The", "By hypervolume it does not. The"),
        ("We count the central result of each paper as", "central result does not replicate"),
        ("Its results are insensitive", "where the paper saw no pattern"),
        ("They are, in total reward, for 12 of 12", "They are not, for 1 of 12 seeds"),
        ("comparisons come out that way, with", "so what rests on those needs caution"),
    ]:
        assert (if_agreeing in agreeing, if_agreeing in inverted) == (True, False)
        assert (if_inverted in agreeing, if_inverted in inverted) == (False, True)


def test_a_real_effect_within_the_margin_is_not_hidden(tmp_path, agreeing):
    tables = planted_tables(True)
    games = tables["sarsa_games"]
    games["kill_death_difference"] += 15 * games["lambda"].fillna(0)
    supplement = Supplement(tmp_path, Study(), tables)
    for phrase in ("which is within the margin", "Yet the cells do differ"):
        assert phrase in supplement
        assert phrase not in agreeing


def test_a_miss_of_the_published_games_is_named_and_called_a_threat(inverted):
    assert "Our games differ from the paper's in" in inverted
    assert "beat the best of ours" in inverted
    assert "The simulator misses some of the published games' statistics" in inverted


def test_the_controls_and_the_first_plans_verdicts_are_shown(agreeing):
    for row in typeset.records(load_table("controls", agreeing.folder)):
        assert row["text"]["full"] + row["text"]["evolved"] in agreeing
    assert "75.8 [74.5, 77.1]" in agreeing
    assert "< 0.8 share of nodes 100% replicated inconclusive" in agreeing  # E2 on TrainingDay


def test_the_numbers_are_those_of_the_tables(agreeing, inverted):
    for supplement in (agreeing, inverted):
        for row in typeset.records(load_table("claims", supplement.folder).query("runs > 0")):
            # Once in the table of verdicts, once in the claim's paragraph.
            assert supplement.text.count(squeezed(row["text"]["full"])) >= 2, row["id"]


def test_the_planned_study_is_complete_and_unstamped(agreeing):
    assert "a stand-in for the game" in agreeing
    assert f"version {__version__}" in agreeing
    assert "SMOKE TEST" not in agreeing
    assert "Not the planned study" not in agreeing
    for exhibit in exhibits(Study()):
        number = exhibit.label.replace(", ", "'s ")
        assert agreeing.text.count(squeezed(f"{number}. {exhibit.title}. {exhibit.caption}")) == 1


def test_an_explanation_is_printed_only_where_the_data_bear_it_out(tmp_path, agreeing):
    tables = planted_tables(True)
    tables["deathmatch_initial_fronts"]["test_damage"] += 0.9
    tables["control_runs"]["test_damage"] *= 2
    runs = tables["exploration_runs"]
    runs.loc[runs["run"] < 6, "test_coverage"] = 0.1
    other = Supplement(tmp_path, Study(), tables)
    for phrase in ("comes from its parts", "held back by the search", "can be earned by hiding"):
        assert phrase in other and phrase not in agreeing


def test_the_published_article_is_short_and_has_a_discussion():
    pages = [
        page.extract_text()
        for page in pypdf.PdfReader(study_folder() / "supplement.pdf").pages[:13]
    ]
    appendix = next(number for number, text in enumerate(pages) if text.startswith("Appendix"))
    assert all(
        word in "".join(pages[:appendix]) for word in ("Abstract", "Discussion", "References")
    )


def test_the_same_tables_give_the_same_bytes(agreeing):
    first = (agreeing.folder / "supplement.pdf").read_bytes()
    cli.main(["supplement", str(agreeing.folder)])
    assert (agreeing.folder / "supplement.pdf").read_bytes() == first


def test_a_study_of_one_game_in_one_cell_is_stamped_on_every_page(tmp_path):
    changes = {"experiments": ["sarsa"], "sarsa": {"runs": 1, "gamma": [0.3], "lambda": [0.3]}}
    tables = planted_tables(True, runs=1)
    games = tables["sarsa_games"].query("policy == 'random' or gamma == `lambda` == 0.3")
    kept = {"sarsa_games": games, "skill_ladder": tables["skill_ladder"]}
    supplement = Supplement(tmp_path, vary(Study(), changes, "test"), kept)
    assert all("SMOKETEST" in page for page in supplement.pages)
    assert "too small to judge any" in supplement
    assert "insensitive to γ and λ. not run Not run: the grid has one cell" in supplement
    assert "This study does not run exploration, path following, shooting and" in supplement
    assert not any(text in supplement for text in conclusions("holds") + conclusions("fails"))


def test_a_users_study_has_mixed_verdicts_and_its_text_stays_text(tmp_path):
    awkward = tmp_path / "#panic() $x$ *é* ]"
    awkward.mkdir()
    shipped = (project_root() / "src/fraglab/maps/trite.yaml").read_text(encoding="utf-8")
    (awkward / "m.yaml").write_text(re.sub(r"(?m)^name:.*", "name: _my_map_.v2", shipped))
    maps = f"[trite, '{awkward / 'm.yaml'}']"
    settings = tmp_path / "_mine_.yaml"
    settings.write_text(f"experiments: [exploration]\nexploration: {{maps: {maps}}}", "utf-8")
    tables = {
        name: pd.concat(
            planted_tables(holds, maps=[map_name])[name]
            for holds, map_name in [(True, "trite"), (False, "_my_map_.v2")]
        )
        for name in ("exploration_runs", "exploration_curves")
    }
    supplement = Supplement(tmp_path / "é study", load_study(settings), tables)
    assert "The study “_mine_” has settings of its own" in supplement
    assert "#panic() $x$ *é* ]" in supplement
    assert "On Trite, they do keep clear of the walls. On _my_map_.v2, they run" in supplement


def test_a_long_name_does_not_crush_the_table_of_verdicts(tmp_path):
    name = "a_very_long_name" * 6
    shipped = (project_root() / "src/fraglab/maps/trite.yaml").read_text(encoding="utf-8")
    (tmp_path / "m.yaml").write_text(re.sub(r"(?m)^name:.*", f"name: {name}", shipped))
    (tmp_path / "s.yaml").write_text("experiments: [exploration]\nexploration: {maps: m.yaml}")
    tables = planted_tables(True, maps=[name])
    kept = {table: tables[table] for table in ("exploration_runs", "exploration_curves")}
    supplement = Supplement(tmp_path / "study", load_study(tmp_path / "s.yaml"), kept)
    assert sum("ClaimEstimateHolds" in page for page in supplement.pages) in (1, 2)


def test_the_quick_study_is_a_smoke_test_however_many_runs_it_has():
    quick = project_root() / "config" / "quick.yaml"
    assert standing(load_study(quick, {"sarsa": {"runs": "20"}})) == "smoke"
    assert standing(load_study(None, {"name": "copy"})) == "full"
    assert standing(load_study(None, {"seed": "2"})) == "custom"
