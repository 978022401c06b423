"""The multiplication and division facts. Their ids are stored, and 4 × 6 is one fact however it is asked."""

from tutor.questions.question import write_fact

FACTORS = range(1, 11)


def write_division(total: int, size: int) -> str:
    return f"{total}/{size}"


TIMES_FACTS = {write_fact(rows, size): (rows, size) for rows in FACTORS for size in FACTORS}
DIVISION_FACTS = {
    write_division(rows * size, size): (rows * size, size) for rows, size in TIMES_FACTS.values()
}


def times(rows: int, size: int, answered: bool = False) -> str:
    return f"{rows} × {size} = {rows * size}" if answered else f"{rows} × {size}"


def shared(total: int, size: int, answered: bool = False) -> str:
    return f"{total} ÷ {size} = {total // size}" if answered else f"{total} ÷ {size}"


def written(fact: str) -> str:
    return fact.replace("x", " × ").replace("/", " ÷ ")
