"""The sets of dice that can be won. Their ids are stored, and static/css/dice-sets.css draws them."""

from dataclasses import dataclass

from tutor.language import Text, say_as


@dataclass(frozen=True)
class DiceSet:
    id: str
    name: Text
    skill: str = ""
    """Mastering its top level wins the set."""
    lessons: tuple[str, ...] = ()
    """A unit's. They are listed, so that a lesson added to the unit takes nobody's set away."""


PLAIN = DiceSet("", say_as("set of dice", "Classic"))
# fmt: off
_TO_WIN = (
    DiceSet("sunshine", say_as("set of dice", "Sunshine"), "pips"),
    DiceSet("ocean", say_as("set of dice", "Ocean"), "add-dice"),
    DiceSet("melon", say_as("set of dice", "Melon"), "groups"),
    DiceSet("galaxy", say_as("set of dice", "Galaxy"), "groups-plus"),
    DiceSet("candy", say_as("set of dice", "Candy"), "par"),
    DiceSet("jungle", say_as("set of dice", "Jungle"), "par-running"),
    DiceSet("tiger", say_as("set of dice", "Tiger"), "to-63"),
    DiceSet("lightning", say_as("set of dice", "Lightning"), "running-total"),
    DiceSet("ice-cream", say_as("set of dice", "Ice cream"), "section-total"),
    DiceSet("racer", say_as("set of dice", "Racer"), "grand-total"),
    DiceSet("frost", say_as("set of dice", "Frost"), "who-leads"),
    DiceSet("picnic", say_as("set of dice", "Picnic"), "times"),
    DiceSet("orange", say_as("set of dice", "Orange"), "divide"),
    DiceSet("dragon", say_as("set of dice", "Dragon"), "triple"),
    DiceSet("rainbow", say_as("set of dice", "Rainbow"), "chance"),
    DiceSet("ladybird", say_as("set of dice", "Ladybird"), "score"),
    DiceSet("patchwork", say_as("set of dice", "Patchwork"), "boxes-fit"),
    DiceSet("ruby", say_as("set of dice", "Ruby"), "best-pay"),
    DiceSet("honey", say_as("set of dice", "Honey"), "bonus"),
    DiceSet("chocolate", say_as("set of dice", "Chocolate"), "card-total"),
    DiceSet("volcano", say_as("set of dice", "Volcano"), "extra-yahtzee"),
    DiceSet("robot", say_as("set of dice", "Robot"), "find-mistake"),
    DiceSet("neon", say_as("set of dice", "Neon"), "best-keep"),
    DiceSet("sunset", say_as("set of dice", "Sunset"), "best-box"),
    DiceSet("bullseye", say_as("set of dice", "Bullseye"), "you-need"),
    DiceSet("sky", say_as("set of dice", "Sky"),
            lessons=("five-minutes", "setting-up", "a-turn", "sample-round")),
    DiceSet("royal", say_as("set of dice", "Royal"),
            lessons=("upper-section", "par-and-bonus", "of-a-kind", "full-house", "straights", "yahtzee-box",
                     "chance-box", "near-misses", "adding-up", "forced-zero", "extra-yahtzees")),
    DiceSet("pirate", say_as("set of dice", "Pirate"),
            lessons=("referee", "yatzy", "scandinavian", "house-rules", "ages-and-groups")),
    DiceSet("slime", say_as("set of dice", "Slime"),
            lessons=("make-a-ten", "doubles", "skip-counting", "multiply-then-add", "count-from-par",
                     "round-then-adjust")),
    DiceSet("gold", say_as("set of dice", "Gold"),
            lessons=("bonus-early", "save-chance", "cheap-zeros", "small-upper", "keep-pairs",
                     "three-and-four", "open-straights", "high-and-low", "yahtzee-hunt", "free-rolls", "myth",
                     "nearest-box", "endgame", "odds")),
)
# fmt: on
DICE_SETS = {dice.id: dice for dice in _TO_WIN}
SET_OF_SKILL = {dice.skill: dice for dice in _TO_WIN if dice.skill}
