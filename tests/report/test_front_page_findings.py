"""The findings take their numbers from the tables, and are refused if the tables deny them."""

import io
import re
import shutil
from types import SimpleNamespace

import pandas as pd
import pytest

from fraglab.report.findings import findings
from fraglab.report.front_page import write_front_page
from fraglab.settings import Study
from fraglab.study.results import Results
from fraglab.support.errors import InputError
from fraglab.support.paths import project_root, published_folder
from write_docs import findings_block

PLANTED = {
    "claims": """id,claim,source,verdict,estimate,published
H1,H1,paper,replicated,1,figure 9
D1,D1,paper,replicated,101,+102
D2,D2,paper,replicated,1,
E3-a,E3,paper,replicated,1,
E3-b,E3,paper,not replicated,1,
E4-a,E4,paper,not replicated,1,
E4-b,E4,paper,not replicated,1,
E5,E5,paper,inconclusive,1,
S2,S2,paper,described,1,
H1b,H1b,ours,not replicated,1,""",
    "controls": """experiment,name,headline,estimate,ci_low,ci_high
deathmatch,hierarchy,True,-1.1,-2,-1
deathmatch,hierarchy,False,9,9,9
deathmatch,script,True,6.6,6,7
deathmatch,script with noisy turns,True,0.5,0.4,0.65
sarsa,DRE-Bot,True,103,100,110
sarsa,script,True,304,300,310""",
    "step_scores": """bot,steps,alpha,kind,headline,estimate,ci_low,ci_high,gap_closed,score
hierarchy,paper,,paper,True,-1.2,-2,-1,
hierarchy,small,,tuned,True,1.3,1,2,0.3
hierarchy,small,,tuned,False,0,-0.25,0.25,,kill_death_difference
single network,small,,tuned,True,-1.4,-2,-1,0
DRE-Bot,,0.2,paper,True,105,100,110,
DRE-Bot,,0.02,tuned,True,186,180,190,0.4""",
    "validation": """policy,statistic,estimate,published,outcome
sarsa,mean,1,1,compatible
sarsa,share near random play,0.03,0.17,lower""",
    "skill_slopes": """source,map,first_skill,estimate
theirs,,1,-0.6
theirs,,1,-0.8
ours,trite,0,-0.61
ours,trainingday,0,-0.31""",
}


def told(old="", new=""):
    texts = {name: text.replace(old, new) for name, text in PLANTED.items()}
    results = SimpleNamespace(
        settings=Study(), table=lambda name: pd.read_csv(io.StringIO(texts[name]))
    )
    return [" ".join(each) for each in findings(results, results)]


def test_every_number_is_that_of_the_tables():
    assert [re.findall(r"\d+(?:\.\d+)?%?", each) for each in told()] == [
        ["2", "3", "101", "102", "2"],
        ["2004", "1.1", "6.6", "200", "103", "304"],
        ["1.2", "1.3", "1.4", "0.02", "0.2", "105", "186"],
        ["17%", "3%"],
    ]
    assert "from \N{MINUS SIGN}1.2 to +1.3" in told()[2]
    assert not re.search("reading|world", " ".join(told()))


@pytest.mark.parametrize(
    ("old", "new", "denied"),
    [
        ("H1,paper,replicated", "H1,paper,inconclusive", "the main claims hold"),
        ("E3,paper,not replicated", "E3,paper,replicated", "several claims miss"),
        ("-1.1,-2,-1", "-1.1,-2,0.1", "the hierarchy loses"),
        ("6.6,6,7", "6.6,-1,7", "the script wins"),
        (",0.65", ",4", "noise takes most of the lead"),
        ("304,300", "304,200", "the rule is far better"),
        ("-1.2,-2,-1", "-1.2,-2,1.1", "the hierarchy gains"),
        ("-0.25,", "0.05,", "the hierarchy draws"),
        ("-1.4,-2,-1", "-1.4,-2,1.1", "the hierarchy leads"),
        ("186,180", "186,100", "dre bot gains"),
        ("190,0.4", "190,0.6", "most of the gap remains"),
        ("compatible", "higher", "the means match"),
        ("lower", "compatible", "ours fail less"),
        ("-0.61", "-0.2", "trite is about as steep"),
        ("-0.31", "-0.6", "trainingday is too flat"),
    ],
)
def test_a_statement_that_the_tables_deny_is_refused(old, new, denied):
    with pytest.raises(InputError, match=f"bear out that {denied};"):
        told(old, new)


def test_the_readme_has_the_findings_of_the_published_tables():
    readme = (project_root() / "README.md").read_text("utf-8")
    assert findings_block(Results(published_folder())) in readme


def test_a_rebuilt_main_study_gets_the_findings_and_quotes_the_published_figure(tmp_path):
    later = shutil.ignore_patterns("question_*", "step_*", "replays", "notebooks")
    folder = shutil.copytree(published_folder(), tmp_path / "full", ignore=later)
    write_front_page(folder, "main")
    top = (folder / "index.html").read_text("utf-8").partition('<section id="about">')[0]
    assert top.count("<details open>") == 4 and 'src="data:image/png' in top
    assert "quoted from the published study" in top
