"""Documents from the data alone, and publishing them."""

import re
import shutil

import pytest

import fraglab
from checkouts import assert_same_files
from fraglab.pipeline.manifest import data_checksums, read_manifest
from fraglab.support.paths import project_root, published_folder
from workspaces import Workspace, written_at


def test_redrawing_gives_the_same_verdicts_and_figures_without_runs(tiny_study, tmp_path):
    workspace = Workspace(tmp_path)
    shutil.copytree(tiny_study, tmp_path / "sent", ignore=shutil.ignore_patterns("runs", ".plan"))
    some = ("tables/answers.csv", "figures/path_following_trajectories.pdf")
    paths = (f"results/redrawn/{name}" for name in some)
    workspace.succeed("reproduce", *paths, "--config", "data=sent")
    assert not list(workspace.folder("redrawn").glob("figures/sarsa*"))
    for pattern in ("tables/*.csv", "figures/path_following_*", "settings.json"):
        assert_same_files(workspace.folder("redrawn"), tiny_study, pattern)
    assert list((tmp_path / "results").iterdir()) == [workspace.folder("redrawn")]
    assert not list(tmp_path.rglob("runs"))


@pytest.mark.slow
def test_redraw_publish_under_bare_snakemake_gives_the_same_documents(tiny_study, tmp_path):
    workspace = Workspace(tmp_path).with_own_checkout()
    published, ignored = workspace.folder("published"), shutil.ignore_patterns("runs", "logs", ".*")
    shutil.copytree(tiny_study, published, ignore=ignored)
    # This checkout takes the miniature study for the full one.
    source = tmp_path / "src/fraglab/pipeline/publish.py"
    source.write_text(source.read_text() + "changed_settings = lambda study, ignoring: []\n")

    data = ("--config", "data=results/published")
    printed = workspace.succeed("redraw", "publish", *data, program="snakemake")
    assert "Published results/redrawn, with the extended study" in printed
    assert "results/redrawn/supplement.pdf" in printed
    assert not list(tmp_path.glob("results/*/runs"))
    built, again = (read_manifest(each) for each in (tiny_study, published))
    assert again["source_hash"] != built["source_hash"]
    changed = dict(again["checksums"].items() ^ built["checksums"].items())
    assert changed.keys() == {"supplement.pdf", "index.html"}  # These name the source's hash.

    # Publishing new data does not take the extended study away.
    planned = workspace.succeed("reproduce", "all", "publish", "--dry-run")
    assert "extended_analyse" in planned


@pytest.mark.slow
def test_plain_snakemake_draws_one_published_figure_by_its_path(tmp_path):
    name, snakefile = "figures/yardsticks.svg", ("--snakefile", fraglab.SNAKEFILE)
    Workspace(tmp_path).succeed(f"results/redrawn/{name}", *snakefile, program="snakemake")
    assert_same_files(tmp_path / "results/redrawn", published_folder(), name)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("redraw --config data=sent", "sarsa_games.csv is missing or was altered"),
        ("redraw --config data=results/redrawn", "move that first"),
        ("redraw all", "no other target"),
        ("redraw all --config seed=2", "takes its settings from a finished study|no other target"),
    ],
)
def test_what_cannot_be_redrawn_is_refused(tiny_study, tmp_path, arguments, message):
    for name in ("sent", "results/redrawn"):
        shutil.copytree(tiny_study, tmp_path / name, ignore=shutil.ignore_patterns("runs"))
    (tmp_path / "sent/tables/sarsa_games.csv").write_text("policy\n")
    before = written_at(tmp_path, "results/**/*")
    assert re.search(message, Workspace(tmp_path).fail("reproduce", *arguments.split()))
    assert written_at(tmp_path, "results/**/*") == before


def test_a_study_of_version_2_that_lacks_a_table_is_refused(tmp_path):
    data = f"data={project_root() / 'tests/stored/study-2.0.0'}"
    printed = Workspace(tmp_path).fail("reproduce", "redraw", "--config", data)
    assert "which version 2.0.0 built, has no " in printed.splitlines()[-1]
    assert not (tmp_path / "results").exists()


def test_data_are_what_simulation_gives(tiny_study):
    data = data_checksums(read_manifest(tiny_study))
    kept = {"tables/sarsa_games.csv", "tables/variation_sarsa_games.csv", "controllers/sarsa.npz"}
    assert kept <= data.keys()
    assert not {"tables/claims.csv", "tables/robustness.csv", "supplement.pdf"} & data.keys()
