"""Which runs have the same values as the published ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from fraglab.runs.digests import Digests

_MOST_LINES = 20


@dataclass
class RunComparison:
    """`different` has a condition's label and its differing runs; `unknown`, unpublished ones."""

    identical: int = 0
    different: list[tuple[str, list[int]]] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        faults = [f"  differs: {label}, runs {_ranges(runs)}" for label, runs in self.different]
        faults += [f"  not among the published conditions: {label}" for label in self.unknown]
        if len(faults) > _MOST_LINES:
            faults[_MOST_LINES:] = [f"  and {len(faults) - _MOST_LINES} more conditions"]
        total = self.identical + sum(len(runs) for _, runs in self.different)
        count = f"{self.identical:,} of {total:,} runs are identical to the published ones"
        rest = f"; conditions never published: {len(self.unknown)}" if self.unknown else ""
        return "\n".join([*faults, f"{count}{rest}."])


def compare_runs(ours: Mapping[str, Digests], published: Mapping[str, Digests]) -> RunComparison:
    """Compare conditions of the same identity, over the runs that both sides have."""
    comparison = RunComparison()
    for name, (label, digests) in ours.items():
        if name not in published:
            comparison.unknown.append(label)
            continue
        same = [a == b for a, b in zip(digests, published[name].runs, strict=False)]
        comparison.identical += sum(same)
        if not all(same):
            comparison.different.append((label, [run for run, ok in enumerate(same) if not ok]))
    return comparison


def _ranges(runs: Sequence[int]) -> str:
    """Spell [0, 1, 2, 7] as `0-2, 7`."""
    neighbours = groupby(enumerate(runs), key=lambda pair: pair[1] - pair[0])
    spans = ([run for _, run in span] for _, span in neighbours)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else f"{span[0]}" for span in spans)
