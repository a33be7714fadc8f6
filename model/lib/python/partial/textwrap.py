"""Margins, and breaking text into lines."""
from _rules import get, unsupported

_BLANKS = None if get("dedent_blanks_any_space") else " \t"


def dedent(text: str) -> str:
    lines = [line if line.strip(_BLANKS) else "" for line in text.split("\n")]
    margins = [line[:len(line) - len(line.lstrip(" \t"))] for line in lines if line] or [""]
    common = margins[0]
    for margin in margins:
        while not margin.startswith(common):
            common = common[:-1]
    result = "\n".join([line[len(common):] for line in lines])
    return text if result == text and _BLANKS else result


def indent(text: str, prefix: str, predicate: object = None) -> str:
    chosen = predicate or str.strip
    return "".join([prefix + line if chosen(line) else line for line in text.splitlines(True)])


def _words(text: str, width: int) -> list:
    """Each word with the spaces before it. Hyphens and overlong words have rules of their own, which are left out."""
    words, gap = [], ""
    for word in text.expandtabs().replace("\n", " ").split(" "):
        if "-" in word.strip("-") or len(word) > width or len(word.split()) > 1:
            unsupported("wrapping the word %r" % (word,))
        if word:
            words.append((gap, word))
        gap = " " if word else gap + " "
    return words


def wrap(text: str, width: int = 70, *, initial_indent: str = "", subsequent_indent: str = "",
         **options: object) -> list:
    if options:
        unsupported("these options of textwrap")
    lines = []
    for gap, word in _words(text, width - max(len(initial_indent), len(subsequent_indent))):
        if not lines and len(initial_indent + gap + word) <= width:
            lines.append(initial_indent + gap + word)
        elif lines and len(lines[-1] + gap + word) <= width:
            lines[-1] += gap + word
        else:
            lines.append((subsequent_indent if lines else initial_indent) + word)
    return lines


def fill(text: str, width: int = 70, **options: object) -> str:
    return "\n".join(wrap(text, width, **options))


def shorten(text: str, width: int, *, placeholder: str = " [...]") -> str:
    whole = " ".join(text.split())
    if len(placeholder.lstrip()) > width:
        raise ValueError("placeholder too large for max width")
    if len(whole) <= width:
        return whole
    words = wrap(" ".join(whole.split(" ")[:whole[:width + 1].count(" ") + 1]), width)[0].split(" ")
    while words and len(" ".join(words) + placeholder) > width:
        words.pop()
    return " ".join(words) + placeholder if words else placeholder.lstrip()
