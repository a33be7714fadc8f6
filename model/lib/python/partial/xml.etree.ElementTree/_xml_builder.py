"""Grows a tree from a parser's findings. It holds the same elements as CPython's builder, for as long."""
# CPython has this in C
from _rules import get
from _xml_element import Element, blank, children_of

_ADDS_TO_TEXT = get("xml_comments_end_text")


class Builder:
    def __init__(self, events: object, wanted: object) -> None:
        self.root = self.current = self.last = None
        self.ancestors, self.depth = [], 0  # those beyond the depth stay until they are overwritten
        self.pieces = []
        self.events, self.wanted = events, wanted

    def report(self, event: str, subject: object) -> None:
        if event in self.wanted:
            self.events.append((event, subject))

    def place_text(self) -> None:
        text, last = "".join(self.pieces), self.last
        self.pieces.clear()
        if last is self.current:
            last.text = last.text + text if _ADDS_TO_TEXT and last.text else text
        else:
            last.tail = last.tail + text if _ADDS_TO_TEXT and last.tail else text

    def comment(self) -> None:
        if self.pieces and _ADDS_TO_TEXT:
            self.place_text()

    def start(self, tag: str, attributes: object) -> None:
        if self.pieces:
            self.place_text()
        element = blank(Element, tag, attributes)
        if self.depth:
            children_of(self.current).append(element)
        else:
            self.root = element
        if self.depth < len(self.ancestors):
            self.ancestors[self.depth] = self.current
        else:
            self.ancestors.append(self.current)
        self.depth += 1
        self.current = self.last = element
        self.report("start", element)

    def end(self) -> None:
        if self.pieces:
            self.place_text()
        self.depth -= 1
        self.last, self.current = self.current, self.ancestors[self.depth]
        self.report("end", self.last)
