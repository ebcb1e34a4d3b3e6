"""A study's answer in plain words."""

from collections.abc import Mapping, Sequence

from alveus.core.readings import RuleSet
from alveus.lab.report.layout import listed
from alveus.lab.study.figures import Agreement, Conclusion, StudyFigures
from alveus.lab.study.replays import changed_key


def summarise(
    study: StudyFigures, names: Mapping[RuleSet, str], conclusions: Sequence[Conclusion]
) -> list[str]:
    """A paragraph for each set of rules after the baseline."""
    baseline, paragraphs = study.rules[0], []
    for rules in study.rules[1:]:
        there = study.estimate(changed_key(rules), baseline)
        back = study.estimate(changed_key(baseline), rules)
        base, name = f"“{names[baseline]}”", f"“{names[rules]}”"
        own = [each for each in conclusions if each.baseline and each.rules == rules]
        paragraphs.append(
            f"{name} would change the course or the result of {there:.0%} of the games played "
            f"under {base}. The other way round, the share is {back:.0%}. "
            f"Under {name}, {_differences(own, len(study.engines))}"
        )
    return paragraphs


def _differences(conclusions: Sequence[Conclusion], engines: int) -> str:
    agreed, unconfirmed, flips = (
        [each for each in conclusions if each.agreement is kind]
        for kind in (Agreement.AGREED, Agreement.UNCONFIRMED, Agreement.FLIPS)
    )
    if agreed:
        sentences = [f"{'every' if engines > 1 else 'the'} engine finds {_changes(agreed)}."]
    elif unconfirmed or flips:
        sentences = ["no difference is clear to every engine."]
    else:
        sentences = ["these games show no difference in any measure."]
    if unconfirmed:
        sentences.append(f"Only some engines find {_changes(unconfirmed)}.")
    if flips:
        titles = listed([f"“{each.measure.title}”" for each in flips])
        sentences.append(f"The engines contradict each other on {titles}.")
    return " ".join(sentences)


def _changes(conclusions: Sequence[Conclusion]) -> str:
    return listed(
        [
            each.measure.change(rises=any(x.side_of(0) > 0 for x in each.differences.values()))
            for each in conclusions
        ]
    )
