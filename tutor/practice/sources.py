"""Where an answer was given. In a round, that is the round's kind."""

PLACEMENT, PRACTICE, SECOND_TRY = "placement", "practice", "second-try"
_LESSON, _OTHER_RULES = "lesson", "other-rules"


def of_lesson(lesson_id: str, own_rules: bool) -> str:
    """Without `own_rules`, it was graded under rules that are not the learner's."""
    return f"{_LESSON if own_rules else _OTHER_RULES} {lesson_id}"


def is_lesson(source: str) -> bool:
    return source.startswith(_LESSON)


def counts(source: str) -> bool:
    """Otherwise the answer is kept in the log, but bears on no figure."""
    return not source.startswith(_OTHER_RULES)
