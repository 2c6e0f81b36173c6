"""Documents from the data alone, and publishing them."""

import shutil
from pathlib import Path

import pytest

from fraglab.pipeline import keeping
from fraglab.pipeline.manifest import MANIFEST, data_checksums, read_manifest, write_manifest
from fraglab.pipeline.verification import verify
from fraglab.runs.digests import DIGESTS, read_digests
from fraglab.support.files import read_json, write_json
from workspaces import Workspace


@pytest.fixture
def main_alone(tiny_study: Path, tmp_path: Path) -> Path:
    """The miniature study as it is when its extended part was not built."""
    folder = shutil.copytree(tiny_study, tmp_path / "main")
    extended = (
        "variation_",
        "question_",
        "robustness",
        "answers",
        "extended.",
        "world",
        "claims_across",
        "reading_",
    )
    names = [n for n in read_manifest(folder)["checksums"] if not Path(n).name.startswith(extended)]
    write_manifest(folder, [folder / name for name in names], extended=False)
    return folder


@pytest.mark.slow
def test_redrawing_simulates_nothing_and_gives_the_same_documents(tiny_study, main_alone, tmp_path):
    """The data are those of the main study, joined with those that a published study adds."""
    workspace = Workspace(tmp_path).with_own_checkout()
    published = workspace.folder("published")
    assert keeping.why_outdated(tiny_study, main_alone) == ""
    keeping.join_data(tiny_study, main_alone, published)
    assert read_digests(published) == read_digests(tiny_study)
    assert not list(published.glob("*.pdf"))
    (tmp_path / "paper/.ipynb_checkpoints").mkdir()

    printed = workspace.succeed("reproduce", "redraw")
    redrawn = workspace.folder("redrawn")
    assert "results/redrawn/supplement.pdf" in printed
    assert "simulate_worlds" not in printed and not list(tmp_path.glob("results/*/runs"))
    built, again = (read_manifest(each)["checksums"] for each in (tiny_study, redrawn))
    assert again.keys() == built.keys()
    assert [name for name in built if again[name] != built[name]] in ([], [DIGESTS])
    assert verify(redrawn, extended=True)


def test_a_main_study_is_joined_with_the_published_extended_data(tiny_study, main_alone, tmp_path):
    keeping.join_data(tiny_study, main_alone, tmp_path / "joined")
    assert read_digests(tmp_path / "joined") == read_digests(tiny_study)
    joined, whole = (
        data_checksums(read_manifest(each)) for each in (tmp_path / "joined", tiny_study)
    )
    assert joined | {DIGESTS: ""} == whole | {DIGESTS: ""}


def test_altered_data_are_not_redrawn(tiny_study, tmp_path):
    workspace = Workspace(tmp_path).with_own_checkout()
    published = shutil.copytree(tiny_study, workspace.folder("published"))
    (published / "tables/sarsa_games.csv").write_text("policy\n")
    assert "sarsa_games.csv is missing or was altered" in workspace.fail("reproduce", "redraw")
    assert not workspace.folder("redrawn").exists()


def test_data_are_what_simulation_gives(tiny_study):
    data = data_checksums(read_manifest(tiny_study))
    kept = {"tables/sarsa_games.csv", "tables/variation_sarsa_games.csv", "controllers/sarsa.npz"}
    assert kept <= data.keys()
    assert not {"tables/claims.csv", "tables/robustness.csv", "supplement.pdf"} & data.keys()


@pytest.mark.parametrize(
    ("label", "reason"),
    [("shooting", "runs have changed"), ("questions.fair_budget", "no longer verifies")],
)
def test_extended_data_that_no_longer_fit_are_not_kept(tiny_study, main_alone, label, reason):
    published = shutil.copytree(tiny_study, main_alone.with_name("published"))
    digests = read_json(published / DIGESTS)
    for entry in (each for each in digests.values() if each[0].startswith(label)):
        entry[1] = " ".join("0" for _ in entry[1].split())
    write_json(published / DIGESTS, digests)
    manifest = read_manifest(published)
    del manifest["checksums"][DIGESTS]
    write_json(published / MANIFEST, manifest)
    assert reason in keeping.why_outdated(published, main_alone)
