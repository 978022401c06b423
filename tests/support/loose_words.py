"""Finds English that is in no message. Run it as a module, with files or folders, to list their finds."""

import ast
import re
import sys
from pathlib import Path

from jinja2 import Environment, nodes

SAYING = {"say", "say_as", "say_count"}
FOR_PROGRAMMERS = {
    "compile",
    "fullmatch",
    "match",
    "search",
    "sub",
    "findall",
    "TypeError",
    "ValueError",
    "TypeVar",
}
ENGLISH = re.compile(r"(?<![\w/.-])([A-Z][a-z’]+(?![\w/-])|[a-z’]{2,} [a-z’]{2,})")
NOT_WORDS = re.compile(r"Allow|Refresh|Cookie|Lax|Hm|Text|Words|<input .*")
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|PRAGMA|CREATE|ALTER|WHERE|ORDER BY)\b")
EXCUSE = "# not read by people"


def in_python(path):
    """A statement is excused by a comment on any of its lines, and a module by one on a line of its own."""
    lines = path.read_text(encoding="utf-8").splitlines()

    def walk(node):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return
        is_simple = isinstance(node, ast.stmt) and not hasattr(node, "body")
        if is_simple and any(EXCUSE in line for line in lines[node.lineno - 1 : node.end_lineno]):
            return
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", getattr(node.func, "attr", ""))
            if name in SAYING | FOR_PROGRAMMERS:
                children = [child for child in children if not isinstance(child, ast.Constant)]
            if name in SAYING and not isinstance(node.args[0], ast.Constant):
                yield node.lineno, "a message that is not written out"
        text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
        if ENGLISH.search(text) and not SQL.search(text) and not NOT_WORDS.fullmatch(text):
            yield node.lineno, text
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "returns") and value in children:
                children.remove(value)
        for child in children:
            yield from walk(child)

    return [] if EXCUSE in lines else list(walk(ast.parse("\n".join(lines))))


def in_template(path):
    source = path.read_text(encoding="utf-8")
    tree = Environment().parse(source)
    calls = [call for call in tree.find_all(nodes.Call) if getattr(call.node, "name", "") in SAYING]
    said = {id(argument) for call in calls for argument in call.args}
    for constant in tree.find_all(nodes.Const):
        text = constant.value if isinstance(constant.value, str) else ""
        if id(constant) not in said and re.search(r"(?<![\w-])[A-Z][a-z’]+(?![\w-])", text):
            yield constant.lineno, constant.value
    source = re.sub(r"\{% block (kind|frame|state) %\}.*", "", source)
    markup = re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", lambda code: "\n" * code[0].count("\n"), source)
    shown = r'(?:aria-label|alt|title|placeholder)="([^"]*)"|(?:>|\A)([^<>]*)(?=<|\Z)'
    for found in re.finditer(shown, markup):
        is_code = markup[: found.start() + 1].endswith('translate="no">')
        if re.search(r"(?<![&\w])[A-Za-z]{2,}", text := found[1] or found[2] or "") and not is_code:
            yield markup.count("\n", 0, found.end() - len(text.lstrip())) + 1, text.strip()


def finds(place):
    paths = sorted(place.rglob("*")) if place.is_dir() else [place]
    readers = {".py": in_python, ".html": in_template}
    return [
        f"{path}:{line}: {text[:70]!r}"
        for path in paths
        if path.suffix in readers
        for line, text in readers[path.suffix](path)
    ]


if __name__ == "__main__":
    print("\n".join(find for name in sys.argv[1:] for find in finds(Path(name))))
