"""A hash of each run of a finished study, and which runs have the published ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fraglab.support.files import read_record

DIGESTS = "run_digests.json"
_MOST_LINES = 20


class Digests(NamedTuple):
    """A condition in words, and a hash of every value of each of its runs."""

    label: str
    runs: list[str]


def read_digests(folder: Path) -> dict[str, Digests]:
    """The digests of a finished study's runs, by the identity of their condition."""
    stored = read_record(folder / DIGESTS)
    return {name: Digests(words, runs.split()) for name, (words, runs) in stored.items()}


@dataclass
class RunComparison:
    """The outcome of comparing a study's runs with the published ones.

    Attributes:
        identical: How many runs have the published values.
        different: The label of each condition with runs that do not, and those runs' numbers.
        compared: The kinds of run among these.
        unpublished: How many runs have no published counterpart.
    """

    identical: int = 0
    different: list[tuple[str, list[int]]] = field(default_factory=list)
    compared: list[str] = field(default_factory=list)
    unpublished: int = 0

    def __str__(self) -> str:
        faults = [f"  differs: {label}, runs {_ranges(runs)}" for label, runs in self.different]
        if len(faults) > _MOST_LINES:
            faults[_MOST_LINES:] = [f"  and {len(faults) - _MOST_LINES} more conditions"]
        total = self.identical + sum(len(runs) for _, runs in self.different)
        if not total:
            return "No run was compared: the published study has none with these settings."
        count = f"{self.identical:,} of {total:,} runs are identical to the published ones"
        if self.unpublished:
            count += (
                f". They are runs of {', '.join(self.compared)}. Runs that the published study "
                f"does not have, and that were not compared: {self.unpublished:,}"
            )
        return "\n".join([*faults, f"{count}."])


def compare_runs(ours: Mapping[str, Digests], published: Mapping[str, Digests]) -> RunComparison:
    """Compare conditions of the same identity, over the runs that both sides have."""
    comparison = RunComparison()
    for name, (label, digests) in ours.items():
        theirs = published[name].runs if name in published else []
        same = [a == b for a, b in zip(digests, theirs, strict=False)]
        comparison.unpublished += len(digests) - len(same)
        if same and (kind := label.partition(" ")[0]) not in comparison.compared:
            comparison.compared.append(kind)
        comparison.identical += sum(same)
        if not all(same):
            comparison.different.append((label, [run for run, ok in enumerate(same) if not ok]))
    return comparison


def _ranges(runs: Sequence[int]) -> str:
    """Write [0, 1, 2, 7] as `0-2, 7`."""
    neighbours = groupby(enumerate(runs), key=lambda pair: pair[1] - pair[0])
    spans = ([run for _, run in span] for _, span in neighbours)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else f"{span[0]}" for span in spans)
