"""CommonMark, for people who type sums and know no Markdown."""

import re
from functools import lru_cache
from itertools import pairwise

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

_TAGS = {"p", "strong", "em", "ul", "ol", "li", "a", "br", "hr", "code", "blockquote", "h3"}
_TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
_TIMES_SIGN = re.compile(
    r"""(?<=[\d)?]) \*+ (?=[\d(])                    # 3*4, (1+2)*3, 2**3
    | (?<=\d) \* (?=[?_□]|[^\W\ds]\b)                # 3*?, 3*n, but not the plural in *6*s
    | (?<=\b[^\W\d]) \* (?=[\d(]|[^\W\ds]\b)         # n*3, a*b
    """,
    re.VERBOSE,
)


def _times_sign(state: StateInline, silent: bool) -> bool:
    sign = _TIMES_SIGN.match(state.src, state.pos)
    if sign:
        state.pending += "" if silent else sign[0]
        state.pos = sign.end()
    return bool(sign)


def _as_typed(state: StateCore) -> None:
    """A list keeps its numbers, and a line ends where it was ended unless its sentence goes on."""
    for token in state.tokens:
        if token.type == "list_item_open" and token.info not in ("", "1"):
            token.attrSet("value", token.info)
        elif token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
        inline = [child for child in token.children or () if child.content or child.type == "softbreak"]
        for child, following in pairwise(inline):
            if child.type == "softbreak" and not following.content[:1].islower():
                child.type = "hardbreak"


# An indented line is not code, and a line of dashes under a sum does not make a heading of it.
_MARKDOWN = MarkdownIt("js-default").disable(["code", "lheading", "strikethrough"])
_MARKDOWN.inline.ruler.before("emphasis", "times_sign", _times_sign)
_MARKDOWN.core.ruler.push("as_typed", _as_typed)


@lru_cache(maxsize=512)
def render(text: str) -> str:
    text = re.sub(r"(?m)^( *)[•–] +", r"\1- ", text)
    text = re.sub(r"(?m)^(#{3,6})(?=[^# ])", r"\1 ", text)
    return nh3.clean(
        _MARKDOWN.render(text).strip(),
        tags=_TAGS | _TABLE_TAGS,
        attributes={"a": {"href"}, "li": {"value"}},
        url_schemes={"http", "https", "mailto"},
    )
