"""The lab's findings: texts/findings.md, as a tree of plain elements that the page can build."""

from importlib import resources
from typing import TYPE_CHECKING

from alveus.registry.models import Model

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


class Element(Model):
    """`tag` is one of Markdown's own, since HTML in the source stays text."""

    tag: str
    href: str | None = None
    svg: str | None = None  # Of an `img`, whose children are its description.
    children: "list[Element | str]" = []


def findings() -> list[Element | str]:
    return elements(_read("findings.md"))


def elements(markdown: str) -> list[Element | str]:
    from markdown_it import MarkdownIt  # Slow to load in a browser.
    from markdown_it.tree import SyntaxTreeNode

    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    return _convert(SyntaxTreeNode(tokens))


def _read(name: str) -> str:
    return (resources.files("alveus.texts") / name).read_text(encoding="utf-8")


def _convert(node: "SyntaxTreeNode") -> list[Element | str]:
    children = [part for child in node.children for part in _convert(child)]
    match node.type:
        case "text":
            return [node.content]
        case "softbreak":
            return [" "]
        case "code_inline":
            return [Element(tag="code", children=[node.content])]
        case "fence" | "code_block":
            return [Element(tag="pre", children=[node.content])]
        case "link" if str(node.attrs["href"]).startswith(("https://", "http://")):
            return [Element(tag="a", href=str(node.attrs["href"]), children=children)]
        case "image":
            return [Element(tag="img", svg=_read(str(node.attrs["src"])), children=children)]
        case "root" | "inline" | "link":  # The manual is not installed.
            return children
    return children if node.hidden else [Element(tag=node.tag, children=children)]
