"""Publishing a study, and checking published results against the code."""

import json
import shutil
from pathlib import Path

import pytest

from fraglab import cli
from fraglab.pipeline import publish, summary
from fraglab.pipeline.manifest import MANIFEST, read_manifest, write_manifest
from fraglab.runs.digests import DIGESTS, Digests, compare_runs
from fraglab.settings import EXPERIMENTS
from fraglab.support.errors import InputError
from fraglab.support.files import read_json, write_json
from workspaces import written_at


@pytest.fixture
def study(tiny_study: Path, tmp_path: Path) -> Path:
    return shutil.copytree(tiny_study, tmp_path / "study")


def edit_first_row(table: Path) -> None:
    """Change the last digit that the table's first row holds."""
    header, row, rest = table.read_text(encoding="utf-8").split("\n", 2)
    at = max(row.rfind(digit) for digit in "0123456789")
    row = f"{row[:at]}{(int(row[at]) + 1) % 10}{row[at + 1 :]}"
    table.write_text(f"{header}\n{row}\n{rest}", encoding="utf-8")


def write_manifest_again(folder: Path) -> None:
    files = [folder / name for name in read_manifest(folder)["checksums"]]
    write_manifest(folder, files, extended=True)


def test_the_code_still_gives_the_published_results(capsys: pytest.CaptureFixture[str]) -> None:
    status = cli.main(["verify", "--seed", "1"])
    printed = capsys.readouterr().out
    assert status == 0 and "\nVerified" in printed, printed
    assert all(f"identical  {name}" in printed for name in EXPERIMENTS)


def test_a_published_study_is_whole_and_verifies_without_its_runs(
    tiny_study: Path, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    destination = tmp_path / "published"
    publish.publish(tiny_study, destination)
    manifest = read_manifest(tiny_study)
    files = {path.relative_to(destination) for path in tmp_path.rglob("*") if path.is_file()}
    assert files == {*map(Path, manifest["checksums"]), Path(MANIFEST)}
    for options in ([], ["--extended"]):
        assert cli.main(["verify", str(destination), *options]) == 0
    printed = capsys.readouterr().out
    assert all(f"identical  {name}" in printed for name in [*EXPERIMENTS, "questions"])


def test_publishing_replaces_what_was_published_and_keeps_what_a_user_saved(study: Path) -> None:
    destination = study.with_name("published")
    publish.publish(study, destination)
    saved = ["notebooks/mine.ipynb", "notebooks/sarsa.ipynb", "notebooks/shooting.ipynb"]
    for name in saved:
        (destination / name).write_text(name)
    manifest = read_manifest(study)
    del manifest["checksums"]["supplement.pdf"], manifest["checksums"][saved[2]]
    write_json(study / MANIFEST, manifest)

    publish.publish(study, destination)
    files = {str(p.relative_to(destination)): p for p in destination.rglob("*") if p.is_file()}
    for name in [*manifest["checksums"], MANIFEST]:
        assert files.pop(name).read_bytes() == (study / name).read_bytes()
    assert {name: path.read_text() for name, path in files.items()} == {
        "notebooks/mine.ipynb": saved[0],
        "notebooks/sarsa-edited-1.ipynb": saved[1],
        "notebooks/shooting-edited-1.ipynb": saved[2],
    }


def test_only_the_full_study_is_published(
    tiny_study: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    assert cli.main(["publish", str(tiny_study)]) == 2
    assert "differs from it in name, evolution.episodes" in capsys.readouterr().err


def test_publishing_never_takes_the_extended_study_away(
    study: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    published = study.with_name("published")
    publish.publish(study, published)
    before = written_at(published, "**/*")
    monkeypatch.setattr(publish, "published_folder", lambda: published)
    monkeypatch.setattr(publish, "changed_settings", lambda study, ignoring: [])
    write_json(study / MANIFEST, read_manifest(study) | {"extended": False})
    assert cli.main(["publish", str(study)]) == 2
    assert "would delete the published one" in capsys.readouterr().err
    assert written_at(published, "**/*") == before


@pytest.mark.parametrize("name", [MANIFEST, "supplement.pdf", "tables/claims.csv"])
def test_a_partial_study_is_refused(study: Path, name: str) -> None:
    (study / name).unlink()
    with pytest.raises(InputError, match="no finished study|missing"):
        publish.publish(study, study.with_name("published"))
    assert not study.with_name("published").exists()


def test_the_summary_names_the_runs_that_differ_from_the_published_ones(
    tiny_study: Path, study: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(summary, "published_folder", lambda: study)
    runs = json.loads((study / MANIFEST).read_bytes())["runs"]
    ending = f"{runs} runs are identical to the published ones."
    assert summary.summary(tiny_study).endswith(f"\n{runs} of {ending}")

    digests = read_json(study / DIGESTS)
    shooting = next(entry for entry in digests.values() if entry[0] == "shooting")
    shooting[1] = shooting[1][:-1] + "x"
    write_json(study / DIGESTS, digests)
    assert summary.summary(tiny_study).endswith(f"shooting, runs 1\n{runs - 1} of {ending}")


def test_differences_are_listed_in_ranges() -> None:
    published = {"a": Digests("sarsa", list("abcdefg"))}
    ours = {"a": Digests("sarsa", list("xxxdexgh")), "b": Digests("shooting", ["a"])}
    assert str(compare_runs(ours, published)).splitlines() == [
        "  differs: sarsa, runs 0-2, 5",
        "3 of 7 runs are identical to the published ones. They are runs of sarsa. Runs that the "
        "published study does not have, and that were not compared: 2.",
    ]
    assert str(compare_runs({"b": ours["b"]}, published)).startswith("No run was compared")


def test_the_summary_names_what_the_fonts_cannot_print(study: Path) -> None:
    assert "fonts" not in summary.summary(study, compare=False)
    write_json(study / "settings.json", read_json(study / "settings.json") | {"name": "竞技场"})
    assert "\nThe fonts lack characters of `竞技场`" in summary.summary(study, compare=False)
