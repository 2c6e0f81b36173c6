"""Keep the published extended study when the main study alone is published again."""

from pathlib import Path

from fraglab.pipeline.manifest import MANIFEST, data_checksums, read_manifest, with_totals
from fraglab.pipeline.redrawing import copy_data
from fraglab.pipeline.verification import verify
from fraglab.runs.comparison import compare_runs
from fraglab.runs.digests import DIGESTS, read_digests
from fraglab.settings import load_settings
from fraglab.study.conditions import identity
from fraglab.study.listings import conditions_of
from fraglab.support.files import checksum, read_json, write_json


def why_outdated(published: Path, study: Path) -> str:
    """Why the published extended data do not go with this main study; empty if they do."""
    digests = read_digests(published)
    if not all(
        identity(each) in digests for each in conditions_of(load_settings(study), "extended")
    ):
        return "its settings or maps have changed"
    if compare_runs(read_digests(study), digests).different:
        return "the main study's runs have changed"
    if not verify(published, extended=True, judge=False):
        return "a sample of it no longer verifies"
    return ""


def join_data(published: Path, study: Path, target: Path) -> None:
    """Give `target` the data of the main study, and of the published one what that lacks."""
    old, new = read_manifest(published), read_manifest(study)
    copy_data(target, str(published))
    copy_data(target, str(study))
    # A condition of both studies can have more runs in the extended one.
    digests = read_json(study / DIGESTS)
    records = {each["identity"]: each for each in new["conditions"]}
    for record in old["conditions"]:
        name = record["identity"]
        if name not in records or records[name]["runs"] < record["runs"]:
            records[name], digests[name] = record, read_json(published / DIGESTS)[name]
    write_json(target / DIGESTS, digests)
    checksums = data_checksums(old) | data_checksums(new) | {DIGESTS: checksum(target / DIGESTS)}
    joined = {"extended": True, **with_totals(list(records.values())), "checksums": checksums}
    write_json(target / MANIFEST, new | joined)
