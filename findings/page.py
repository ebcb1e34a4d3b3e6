"""The page of findings, and its pictures."""

from collections.abc import Iterator
from dataclasses import dataclass

from alveus.lab import ClaimsResult
from alveus.lab.report.document import NOT_HISTORY
from alveus.lab.report.layout import listed
from alveus.lab.run.provenance import software
from findings import claims, exact, readings, restraints, strategy
from findings.prose import Block, Picture, markdown
from findings.ranking import COMPARISONS, Ranking


@dataclass(frozen=True)
class Evidence:
    ranking: Ranking
    restrained: strategy.Matches
    claims: ClaimsResult


def files(evidence: Evidence) -> dict[str, str]:
    blocks = [
        *_in_short(evidence),
        *readings.ranked(evidence.ranking),
        *readings.draws(evidence.ranking),
        *exact.endings(),
        *exact.problems(),
        *strategy.marching(evidence.ranking, evidence.restrained),
        *strategy.driving(evidence.restrained),
        *claims.verdicts(evidence.claims, evidence.ranking),
        *_method(),
    ]
    pictures = {block.name: block.svg for block in blocks if isinstance(block, Picture)}
    return {"findings.md": "\n\n".join(map(markdown, blocks)) + "\n", **pictures}


def _in_short(evidence: Evidence) -> Iterator[Block]:
    def changes(change: str) -> str:
        return readings.changes(evidence.ranking, change)

    headlines = {
        "How the men move": "To let a pedes begin with two steps changes "
        f"{changes('double_step=yes')}.",
        "Capture": f"To capture only single soldiers changes {changes('capture=singles')}.",
        "Promotion": "To promote a pedes while the regina lives changes "
        f"{changes('promotion=always')}.",
        "Stalemate": f"To make it a draw changes the result of {changes('stalemate=draw')}.",
        "Marches": f"To forbid them changes {changes('march=no')}. A side that alone may not march "
        f"scores {strategy.score(evidence.restrained, restraints.NO_MARCH)}.",
        "The count": "To count field and soldiers together, and not soldiers first, changes the "
        f"result of {changes('count=area')}.",
    }
    yield "# Findings"
    yield (
        "The poem and Hyde leave many rules open. Which of the open readings matter? We had our "
        "engines play themselves, and counted the games that each reading would change. "
        f"{readings.tally(evidence.ranking)}"
    )
    yield "\n".join(f"- **{name}.** {text}" for name, text in headlines.items())
    yield (
        f"{NOT_HISTORY} Nodes and visits are the positions that an engine looks at for a move. A "
        "score counts a win as one and a draw as a half. Brackets give the range in which the true "
        "figure very probably lies."
    )


def _method() -> Iterator[Block]:
    networks = listed(
        [f"`{x[:12]}` ({path.partition('/')[0]})" for path, x in software()["networks"].items()]
    )
    yield "## Method"
    yield (
        "The readings, the measure, the budgets and the thresholds were fixed before these games "
        "were played, and so were the headlines on promotion, stalemate, marches and the count. "
        "All are model-made, not a scholar's. The other headlines and the remarks on empty bowls "
        "came after we had seen half of the results. To save time, we then played the other half "
        "of the planned games only for careful weiqi and for the claims."
    )
    yield (
        "Games begin with a few random moves. They were played under whichever of the two rules "
        "allows more, and checked against the other. Where neither does, the default was played. "
        "Fields were filled before soldiers were counted, and left open for the other counts. "
        "With a sliding regina, or a comes or eques that does not leap, the chess engine plays "
        "without its network, and less well."
    )
    yield (
        f"The shares of changed games and the changes in draws make {COMPARISONS} comparisons. "
        "Their brackets are widened, by Bonferroni's rule, so that there is a 95% chance that all "
        "of them hold together. Other brackets are plain 95% intervals. Where brackets overlap, "
        "the order is uncertain, and to find no difference is not to show that there is none."
    )
    yield (
        "`python -m findings FOLDER` plays everything again, in a checkout with "
        f"[the lab](../../../docs/lab.md). The networks' SHA-256 digests begin {networks}."
    )
