"""Record the plan as it now stands as the committed one.

Run `./run python tools/record_plan.py` only when the project adopts a new plan, before the runs
that it judges, and say in `plan/history.yaml` what changed. To try a claim of your own, leave the
record alone: the table of claims then tells your claim from the planned ones.
"""

import yaml

from fraglab import plan

HEADING = "# The fingerprints of the committed plan. tools/record_plan.py writes this file.\n\n"

if __name__ == "__main__":
    text = HEADING + yaml.safe_dump(plan.fingerprints(), sort_keys=False)
    plan.RECORD.write_text(text, encoding="utf-8")
