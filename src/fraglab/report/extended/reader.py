"""The extended study inside its notebook, in the words of extended.pdf."""

from fraglab import plan
from fraglab.experiments.extended import prose
from fraglab.experiments.worlds.prose import tally
from fraglab.report.catalogue import exhibits
from fraglab.report.markdown import escape, table
from fraglab.report.reader import Reader
from fraglab.report.typeset import records


class ExtendedReader(Reader):
    """A `Reader` whose figures are those of the extended study."""

    _group = "extended"

    def conclude_robustness(self) -> None:
        rows = self.table("robustness")
        sentences = [prose.robustness_summary(rows), prose.effect_of_cutting(rows)]
        if self.settings.extended.worlds:
            sentences[0] = tally(self.table("claims_across_worlds"))
        self.say(escape(" ".join(sentences)))

    def question(self, name: str) -> None:
        """One open question: what was planned, the figures, the estimates and the answer."""
        planned = next(q for q in plan.section("questions")["questions"] if q["name"] == name)
        self.say(f"### {planned['title']}\n\n*{planned['question']}*\n\n{planned['design']}")
        answers = self.table("answers")
        own = answers[answers["question"] == name].fillna({"subject": "", "case": ""})
        if not own.empty:
            for exhibit in exhibits(self.settings, self._group):
                if exhibit.question == name:
                    self.show(exhibit.name)
            self.say(f"{planned['estimate']} {planned['test']}")
            rows = [
                [
                    "{label} ({unit})".format(**prose.contrasts()[row["contrast"]]),
                    escape(f"{row['subject']} {prose.case_title(row['contrast'], row['case'])}"),
                    row["text"]["full"],
                    row["answer"],
                ]
                for row in records(own)
                if not row["subject"].startswith("skill")
            ]
            self.say(table(["Measure", "Case", "Estimate [95% interval]", "Answer"], rows))
            self.say(escape(prose.background(self, name)))
        self.say(f"**Answer.** {escape(prose.answer(answers, name))}")
