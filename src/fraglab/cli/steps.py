"""The steps that the workflow's rules call, as `fraglab STEP FOLDER [ARGUMENT...]`.

Each is a function of a study's folder and some strings. They are not a public interface, so the
help leaves them out.
"""

STEPS = {
    "simulate": "fraglab.runs.simulate:simulate_block",
    "tabulate": "fraglab.pipeline.tabulate:tabulate",
    "analyse": "fraglab.pipeline.analyse:analyse",
    "draw": "fraglab.report.draw:draw",
    "index": "fraglab.report.index:write_index",
    "notebook": "fraglab.report.notebooks:execute_notebooks",
    "gallery": "fraglab.replay.gallery:write_gallery",
    "supplement": "fraglab.report.supplement:write_supplement",
    "manifest": "fraglab.pipeline.manifest:record_study",
    "redraw": "fraglab.pipeline.redrawing:redraw",
    "copy-data": "fraglab.pipeline.redrawing:copy_data",
    "redrawn-manifest": "fraglab.pipeline.manifest:record_redrawn",
    "publish": "fraglab.pipeline.publish:publish_study",
}
