"""What a teacher can do about a slip, in five minutes at a table."""

from tutor.language import Text, say
from tutor.questions.slips import Slip

_MOVE_EACH_DIE = say("Have them slide each die aside as they add it, and say the total so far aloud.")
_COUNT_THE_STEPS = say("Have them touch one die for each step of the count, and stop at the last die.")
_DRAW_THE_ROWS = say("Have them draw the rows, and write the running total at the end of each one.")
_MAKE_THE_GROUPS = say(
    "Have them count out the total in counters, and make the equal groups. Ask: how many groups did you make?"
)
_FIXED_VALUES = say(
    "Have them find the box on a score card and read out what it pays. Show two hands that pay the same."
)
_NAME_THE_PATTERN = say(
    "Have them put the dice in order, say what the box needs, and point to it before they score."
)
_ADVICE = {
    Slip.MATCHING_ONLY: say(
        "Ask two questions each time: is the pattern there, and what do all five dice add up to?"
    ),
    Slip.ALL_DICE: say("Have them push away the dice that do not count before they add anything."),
    Slip.COUNT_NOT_SUM: say("Ask “How many dice?” and then “How many dots?” The dots are the score."),
    Slip.SUM_NOT_FIXED: _FIXED_VALUES,
    Slip.WRONG_FIXED_VALUE: say(
        "Build a hand for each box that always pays the same, and have them label it with its points."
    ),
    Slip.DOES_NOT_QUALIFY: _NAME_THE_PATTERN,
    Slip.MISSED_PATTERN: _NAME_THE_PATTERN,
    Slip.DIE_MISSED: _MOVE_EACH_DIE,
    Slip.DIE_TWICE: _MOVE_EACH_DIE,
    Slip.GROUP_TOO_MANY: _COUNT_THE_STEPS,
    Slip.GROUP_TOO_FEW: _COUNT_THE_STEPS,
    Slip.ADDED_NOT_MULTIPLIED: say(
        "Read × as “groups of”. Have them build the groups, and compare that with the two numbers added."
    ),
    Slip.LOST_CARRY: say("Have them estimate first, then jump to the next ten on a number line and go on."),
    Slip.BONUS_FORGOTTEN: say("Have them stop after the upper boxes and ask aloud: is the bonus earned?"),
    Slip.WRONG_SIDE: say(
        "Mark both numbers on a number line. Ask which is further on before asking how far."
    ),
    Slip.ROW_TOO_MANY: _DRAW_THE_ROWS,
    Slip.ROW_TOO_FEW: _DRAW_THE_ROWS,
    Slip.NEXT_FACT: say("Start from a fact that they are sure of, and add or take away one row at a time."),
    Slip.ONE_GROUP_OUT: say("Have them multiply back to check: does that many groups make the total?"),
    Slip.SUBTRACTED: say("Take one group away, then another, until none are left. Ask: how many times?"),
    Slip.MULTIPLIED: say(
        "Ask first whether the answer will be more or less than the total. Then make the groups."
    ),
    Slip.GAVE_DIVISOR: _MAKE_THE_GROUPS,
    Slip.GAVE_TOTAL: _MAKE_THE_GROUPS,
    Slip.ONLY_TIES: say("Have them add their answer to their own total. Ask: who has more now?"),
}


def advice_for(slip: Slip) -> Text:
    return _ADVICE.get(slip) or say("Work this example together, and have them say each step aloud.")
