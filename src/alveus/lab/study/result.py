"""Sets out a study's findings for a reader."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from alveus.core.readings import RuleSet
from alveus.lab.report.document import INTERVALS, NOT_HISTORY, Report, Result, figure_row
from alveus.lab.report.layout import Grid, Plot, Section, Table
from alveus.lab.run.openings import describe_openings
from alveus.lab.study.figures import Agreement, Conclusion, StudyFigures
from alveus.lab.study.replays import changed_key, choice_key
from alveus.lab.study.summary import summarise
from alveus.registry import GAMES
from alveus.registry.game import Measure


class StudyResult(StudyFigures, Result):
    def report(self) -> Report:
        return _report(self)

    def __repr__(self) -> str:
        return f"<StudyResult of {len(self.rules)} sets of rules, {len(self.games)} games>"


def _report(study: StudyResult) -> Report:
    names, conclusions = _short_names(study.rules), study.conclusions()
    measures = [(each.key, rules) for each in study.measures + study.endings for rules in names]
    replays = [
        (key(other), rules)
        for key in (changed_key, choice_key)
        for rules, other in itertools.permutations(names, 2)
    ]
    baseline, *others = names.values()
    summary = summarise(study, names, conclusions)
    return Report(
        title=study.title or f"{baseline} against {' and '.join(others)}",
        sections=[
            Section(
                "", *summary, f"These shares are means over the engines. {INTERVALS} {NOT_HISTORY}"
            ),
            Section("", *_unlike_engines(study, names)),
            _method(study, names),
            _conclusions(study, names, conclusions),
            _changes(study, names),
            *(_measure(study, names, measure) for measure in study.measures),
            _endings(study, names),
        ],
        settings=study.settings,
        figures=[
            figure_row(study.estimate(key, rules, each), measure=key, rules=str(rules), engine=each)
            for key, rules in measures + replays
            for each in (*study.engines, None)
        ]
        + [
            figure_row(difference, **_labels(conclusion), engine=engine)
            for conclusion in conclusions
            for engine, difference in conclusion.differences.items()
        ],
        results={
            "summary": summary,
            "conclusions": [_labels(x) | {"differences": x.differences} for x in conclusions],
        },
        games=study.games,
    )


def _labels(conclusion: Conclusion) -> dict[str, Any]:
    return {
        "measure": conclusion.measure.key,
        "rules": str(conclusion.rules),
        "less": str(conclusion.baseline or "an even score"),
        "agreement": conclusion.agreement,
    }


def _short_names(rule_sets: Sequence[RuleSet]) -> dict[RuleSet, str]:
    """Only what tells them apart, such as `promotion=barred`."""
    key, *more = (key for key in rule_sets[0].texts if len({x.texts[key] for x in rule_sets}) > 1)
    if not more:
        return {rules: f"{key}={rules.texts[key]}" for rules in rule_sets}
    parts = {rules: str(rules).split(",") for rules in rule_sets}
    shared = set.intersection(*(set(changes) for _, *changes in parts.values()))
    return {rules: ",".join(x for x in own if x not in shared) for rules, own in parts.items()}


def _unlike_engines(study: StudyResult, names: Mapping[RuleSet, str]) -> list[str]:
    without = [f"“{name}”" for x, name in names.items() if not GAMES[study.game].has_network(x)]
    caution = (
        f"Our network can't be used under {' or '.join(without)}, so our engines do without it "
        "there. Only an engine that never has a network is the same under all these rules."
    )
    return [caution] if 0 < len(without) < len(names) else []


def _method(study: StudyResult, names: Mapping[RuleSet, str]) -> Section:
    each = len(study.games) // len(study.rules) // len(study.engines)
    engines = "; ".join(
        text if name == text else f"{name} ({text})"
        for name, text in study.settings["engines"].items()
    )
    return Section(
        "Method",
        f"Each engine played itself {each} times under each set of rules, from the same openings: "
        f"{len(study.games)} games in all. {describe_openings(study.settings)} "
        f"The rules are {'; '.join(map(str, names))}. The engines are {engines}.",
    )


def _conclusions(
    study: StudyResult, names: Mapping[RuleSet, str], conclusions: Sequence[Conclusion]
) -> Section:
    found = [each for each in conclusions if each.agreement is not Agreement.NONE_FOUND]
    found.sort(key=lambda each: list(Agreement).index(each.agreement))
    rows = [
        (
            each.measure.title if each.baseline else "The first player's edge over 50%",
            names[each.rules],
            each.agreement.upper() if each.agreement is Agreement.FLIPS else each.agreement,
            *(format(x, "+" + each.measure.spec) for x in each.differences.values()),
        )
        for each in found
    ]
    guard = (
        "A difference is agreed if every engine finds it, and unconfirmed if only some do. It "
        "FLIPS if engines find it in opposite directions: then it says little about the rules."
        if study.engines[1:]
        else "With only one engine, nothing here shows whether a difference is due to the rules."
    )
    return Section(
        "Differences",
        f"Each set of rules is compared with {names[study.rules[0]]}. Of {len(conclusions)} "
        f"comparisons, {len(found)} showed a difference. Where there is none, chance alone still "
        "shows one to each engine once in twenty.",
        guard,
        *[Table(("Difference in", "Rules", "Verdict", *study.engines), rows)] * bool(rows),
    )


def _changes(study: StudyResult, names: Mapping[RuleSet, str]) -> Section:
    def grid(key: Callable[[RuleSet], str]) -> Grid:
        return {
            engine: {
                f"{names[rules]} → {names[other]}": study.estimate(key(other), rules, engine)
                for rules, other in itertools.permutations(names, 2)
            }
            for engine in study.engines
        }

    changed, choices, heading = grid(changed_key), grid(choice_key), "Played → replayed"
    other_choices: list[str | Table] = ["The legal moves were the same in every position."]
    if any(share.value for row in choices.values() for share in row.values()):
        other_choices = [
            "In these games the legal moves differed at some turn, whether or not it mattered:",
            Table.of(heading, choices, ".1%"),
        ]
    return Section(
        "How often the reading changed a game",
        "Each game was replayed under the other rules. It counts as changed if it has another "
        "start, an illegal move, another length or another winner there.",
        Table.of(heading, changed, ".1%"),
        Plot(title="Games changed", series=changed, is_share=True),
        *other_choices,
    )


def _measure(study: StudyResult, names: Mapping[RuleSet, str], measure: Measure) -> Section:
    grid = {
        engine: {name: study.estimate(measure.key, rules, engine) for rules, name in names.items()}
        for engine in study.engines
    }
    title = f"Share of {'the points' if 'score' in measure.key else 'games'}"
    plot = Plot(title=title if measure.is_share else "Mean", series=grid, is_share=measure.is_share)
    return Section(measure.title, Table.of("Rules", grid, measure.spec), plot)


def _endings(study: StudyResult, names: Mapping[RuleSet, str]) -> Section:
    grid = {
        engine: {
            f"{ending.key.replace('_', ' ').capitalize()}: {name}": study.estimate(
                ending.key, rules, engine
            )
            for ending in study.endings
            for rules, name in names.items()
        }
        for engine in study.engines
    }
    return Section("Kinds of ending", Table.of("Ending", grid, ".1%"))
