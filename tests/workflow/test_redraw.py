"""Documents from the data alone, and publishing them."""

import shutil

import pytest

from checkouts import assert_same_files
from fraglab.pipeline.manifest import data_checksums, read_manifest
from workspaces import Workspace


def test_redrawing_gives_the_same_verdicts_and_figures_without_runs(tiny_study, tmp_path):
    workspace = Workspace(tmp_path)
    shutil.copytree(tiny_study, tmp_path / "sent", ignore=shutil.ignore_patterns("runs", ".plan"))
    some = ("--until", "extended_analyse", "figures_path_following")
    workspace.succeed("reproduce", "redraw", "--config", "data=sent", *some)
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

    printed = workspace.succeed("redraw", "publish", program="snakemake")
    assert "Published results/redrawn, with the extended study" in printed
    assert "results/redrawn/supplement.pdf" in printed
    assert not list(tmp_path.glob("results/*/runs"))
    built, again = (read_manifest(each) for each in (tiny_study, published))
    assert again["source_hash"] != built["source_hash"]
    assert again["checksums"] == built["checksums"]

    # Publishing new data does not take the extended study away.
    planned = workspace.succeed("reproduce", "all", "publish", "--dry-run", "--quiet", "rules")
    assert "extended_analyse" in planned


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "message"),
    [("redraw", "sarsa_games.csv is missing or was altered"), ("all", "no other target")],
)
def test_altered_data_and_other_targets_are_refused(tiny_study, tmp_path, target, message):
    shutil.copytree(tiny_study, tmp_path / "sent")
    (tmp_path / "sent/tables/sarsa_games.csv").write_text("policy\n")
    printed = Workspace(tmp_path).fail("reproduce", "redraw", target, "--config", "data=sent")
    assert message in printed
    assert not (tmp_path / "results").exists()


def test_data_are_what_simulation_gives(tiny_study):
    data = data_checksums(read_manifest(tiny_study))
    kept = {"tables/sarsa_games.csv", "tables/variation_sarsa_games.csv", "controllers/sarsa.npz"}
    assert kept <= data.keys()
    assert not {"tables/claims.csv", "tables/robustness.csv", "supplement.pdf"} & data.keys()
