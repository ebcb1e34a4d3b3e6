from alveus.service import findings
from alveus.service.findings import Element, elements


def test_markup_in_the_findings_stays_text():
    source = "<script>x</script> [a](javascript:x) [b](lab.md) [d](https://d.test/)"
    (paragraph,) = elements(source)
    *words, link = paragraph.children
    assert "".join(words) == "<script>x</script> [a](javascript:x) b "
    assert link == Element(tag="a", href="https://d.test/", children=["d"])


def test_a_picture_comes_with_its_description(monkeypatch):
    monkeypatch.setattr(findings, "_read", {"a.svg": "<svg/>"}.get)
    (paragraph,) = elements("![Two men](a.svg)")
    assert paragraph.children == [Element(tag="img", svg="<svg/>", children=["Two men"])]


def test_tables_lists_and_code_in_the_findings_keep_their_shape():
    def shape(node):
        return node if isinstance(node, str) else [node.tag, *map(shape, node.children)]

    assert list(map(shape, elements("|a|\n|-|\n|`b`|\n\n- c\n\n```\nd\n```"))) == [
        ["table", ["thead", ["tr", ["th", "a"]]], ["tbody", ["tr", ["td", ["code", "b"]]]]],
        ["ul", ["li", "c"]],
        ["pre", "d\n"],
    ]
