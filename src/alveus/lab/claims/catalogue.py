"""What the texts claim, where they claim it, and what tests each claim."""

from functools import partial

from alveus.chess.rules import verses
from alveus.lab.claims import experiments, proofs, series
from alveus.lab.claims.verdicts import Claim
from alveus.weiqi.rules import sections

CLAIMS = (
    Claim(
        "colours",
        "The regina never leaves her colour; the comes keeps his, and reaches few squares",
        (verses("64-66, 72-74"),),
        (proofs.colours_kept,),
    ),
    Claim(
        "eques",
        "The eques changes colour at each move, and can reach every square",
        (verses("79-82"),),
        (proofs.eques_roams,),
    ),
    Claim(
        "rochus",
        "The rochus crosses the board in one move, in four directions",
        (verses("85-86"),),
        (proofs.rochus_crosses,),
    ),
    Claim(
        "war",
        "Without rochi and equites the war almost dies",
        (verses("87-88"),),
        (experiments.war_dies,),
    ),
    Claim(
        "guards",
        "A man without a guard falls easily",
        (verses("91-92"),),
        (experiments.unguarded_falls,),
    ),
    Claim(
        "equality",
        "The armies are alike, and the chances equal",
        (verses("29-32"), sections("7")),
        (
            proofs.chess_armies_alike,
            proofs.weiqi_armies_alike,
            *(partial(experiments.chances_equal, each) for each in series.SELF_PLAY),
        ),
    ),
    Claim(
        "room",
        "The board can't hold all 360 soldiers in play, and games don't use them all",
        (sections("6"),),
        (proofs.board_too_small, experiments.soldiers_left_over),
    ),
    Claim(
        "middle",
        "To begin near the middle, as is usual, is good play",
        (sections("7"),),
        (experiments.middle_is_good,),
    ),
    Claim(
        "driving",
        "Driving the enemy to the middle wins",
        (sections("1-2"),),
        (experiments.driving_wins,),
    ),
    Claim(
        "skill",
        "Skill decides, not chance",
        (verses("9-10"), sections("12")),
        tuple(partial(experiments.skill_decides, each) for each in series.SKILL),
    ),
)
