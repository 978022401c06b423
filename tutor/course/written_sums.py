"""Arithmetic as people write it: works it out, and finds the sums in a line of text that are false."""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction

from tutor.errors import Refusal, quoted
from tutor.language import say

MAX_SUM_LENGTH = 200

_OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SIGNS = str.maketrans("×x÷−–", "**/--")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_TERM = r"\({0,8}[0-9]+\)*"
# A dash needs its spaces to be a minus, because dice are written 6-4-3.
_SIGN = r"(?: *[+−×x÷*] *| +[-–/] +)"
_CHAIN = re.compile(rf"{_TERM}(?:(?:{_SIGN}| *= *){_TERM})*")
_GOES_ON_BEFORE = re.compile(r"(?:[+−×÷] *|\S +[-–x/] +|[\w/–−-]|\d[.:])$")
_GOES_ON_AFTER = re.compile(r" *[+−×÷%]| +[-–x/] |[\w½]|[-–./:]\d")
_UNCHECKED = re.compile(r"`[^`]*`|(?<![\d)*]) ?\*+(?! )|(?<=\S)\*+(?![\d(])")
"""Text between backticks, and the stars of emphasis."""


def _value(node: ast.expr) -> Fraction:
    if isinstance(node, ast.Constant) and type(node.value) is int:
        return Fraction(node.value)
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATIONS:
        return _OPERATIONS[type(node.op)](_value(node.left), _value(node.right))
    raise SyntaxError


def _result(text: str) -> int | None:
    """None unless it is arithmetic with a whole result."""
    plain = _THOUSANDS.sub("", text).translate(_SIGNS).strip()
    if len(plain) > MAX_SUM_LENGTH or not re.fullmatch(r"[0-9+*/() -]+", plain):
        return None
    try:
        result = _value(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ZeroDivisionError):
        return None
    return int(result) if result.denominator == 1 else None


def whole_result(text: str) -> str:
    result = _result(text)
    if result is None:
        raise Refusal(
            say(
                "{sum} has no whole answer. Write a sum like {example}.",
                sum=quoted(text),
                example="3 × 4 + 2",
            )
        )
    return str(result).replace("-", "−")


def _unwrapped(chain: str) -> str:
    """Without the brackets that belong to the sentence around it."""
    if chain.startswith("(") and chain.endswith(")") and _result(chain.partition("=")[0]) is None:
        chain = chain[1:-1]
    extra = chain.count("(") - chain.count(")")
    return chain[max(extra, 0) : len(chain) + min(extra, 0)]


def verify_sums(line: str) -> None:
    """Only a sum that stands whole is judged: not “? + 4 = 10”, “double 6 = 12” or “17 ÷ 5 = 3 r 2”."""
    text = _THOUSANDS.sub("", _UNCHECKED.sub(" ", line))
    for chain in _CHAIN.finditer(text):
        if "=" not in chain[0] or _GOES_ON_BEFORE.search(text[: chain.start()][-8:]):
            continue
        first, *others = (side.strip() for side in _unwrapped(chain[0]).split("="))
        if _GOES_ON_AFTER.match(text, chain.end()):
            others = others[:-1]
        result = None if first.isdecimal() else _result(first)
        for other in others:
            if result is not None and _result(other) not in (None, result):
                raise Refusal(
                    say(
                        "{sum} makes {result}, not {other}. To leave it unchecked, put ` on each side.",
                        sum=first,
                        result=result,
                        other=other,
                    )
                )
