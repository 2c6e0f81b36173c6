"""The steps that the workflow's rules call, as `fraglab STEP FOLDER [ARGUMENT...]`.

Each is a function of a study's folder and some strings. They are not a public interface, so the
help leaves them out. A last `--record FILE...` names the files that the step writes.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

from fraglab.pipeline.outputs import Outputs

STEPS = {
    "simulate": "fraglab.runs.simulate:simulate_block",
    "tabulate": "fraglab.pipeline.tabulate:tabulate",
    "analyse": "fraglab.pipeline.analyse:analyse",
    "draw": "fraglab.report.draw:draw",
    "index": "fraglab.report.index:write_index",
    "notebook": "fraglab.report.notebooks:execute_notebooks",
    "front-page": "fraglab.report.front_page:write_front_page",
    "gallery": "fraglab.replay.gallery:write_gallery",
    "supplement": "fraglab.report.supplement:write_supplement",
    "manifest": "fraglab.pipeline.manifest:record_study",
    "check-outputs": "fraglab.pipeline.outputs:check_outputs",
    "copy-data": "fraglab.pipeline.redrawing:copy_data",
    "redrawn-manifest": "fraglab.pipeline.manifest:record_redrawn",
    "publish": "fraglab.pipeline.publish:publish_study",
}


def run_step(step: Callable[..., None], folder: Path, words: Sequence[str]) -> None:
    """Call a step, and record the checksums of what it wrote."""
    end = words.index("--record") if "--record" in words else len(words)
    names = [Path(path).relative_to(folder).as_posix() for path in words[end + 1 :]]
    outputs = Outputs(folder)
    outputs.begin(names)
    step(folder, *words[:end])
    outputs.record(names)
