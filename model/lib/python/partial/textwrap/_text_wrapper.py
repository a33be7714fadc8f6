"""Breaking text into lines. It is first cut into chunks, which are runs of spaces and unbreakable parts of words."""
from _rules import get, unsupported
from _sre import _compile

_TEXT = type(b"".decode())
_SPACES = "\t\n\v\f\r "
_UNICODE = 32

_LETTER = r"[^\W\d]"
_BEFORE_DASH = r"""(?<=[\w!"&',.?])"""
_DASH = _BEFORE_DASH + r"--+(?=\w)"
if get("wrap_counts_letters"):
    _GAP = f"[{_SPACES}]+"
    _HYPHEN = f"-(?:(?<={_LETTER}{_LETTER}-)|(?<={_LETTER}-{_LETTER}-))(?={_LETTER}-?{_LETTER})"
    _CHUNK = f"{_GAP}|{_DASH}|[^{_SPACES}]+?(?:{_HYPHEN}|(?![^{_SPACES}])|{_BEFORE_DASH}(?=--+\\w))"
else:
    _GAP = r"\s+"
    _CHUNK = _GAP + r"|[^\s\w]*\w+[^\W0-9]-(?=\w+[^\W0-9])|" + _DASH

_patterns = {}


def _pattern(source: str, text: str) -> object:
    key = source, _UNICODE * isinstance(text, _TEXT)
    if key not in _patterns:
        _patterns[key] = _compile(f"({source})", key[1])
    return _patterns[key]


def _ends_sentence(chunk: str) -> bool:
    ending = chunk[:-1] if chunk[-1] in "'\"" else chunk
    return len(ending) > 1 and ending[-1] in ".!?" and "a" <= ending[-2] <= "z"


def _cut_long_word(wrapper: object, word: str, room: int) -> int:
    if wrapper.break_on_hyphens and get("wrap_breaks_long_words_at_hyphens") and len(word) > room:
        before = word[:max(word.rfind("-", 0, room), 0)]
        if before.strip("-"):
            return len(before) + 1
    return room


def _take_line(wrapper: object, waiting: list, width: int) -> list:
    """The next chunk is the last of `waiting`."""
    line, room = [], width
    while waiting and len(waiting[-1]) <= room:
        room -= len(waiting[-1])
        line.append(waiting.pop())
    if waiting and len(waiting[-1]) > width:
        room = room if width > 0 else 1
        if wrapper.break_long_words and (room or not get("wrap_needs_room_to_break")):
            word = waiting.pop()
            cut = _cut_long_word(wrapper, word, room)
            line.append(word[:cut])
            waiting.append(word[cut:])
        elif not line:
            line.append(waiting.pop())
    if line and wrapper.drop_whitespace and not line[-1].strip():
        line.pop()
    return line


def _end_early(wrapper: object, lines: list, margin: str, line: list) -> None:
    mark = wrapper.placeholder
    while line and (not line[-1].strip() or len(margin) + sum(map(len, line)) + len(mark) > wrapper.width):
        line.pop()
    if line:
        lines.append(margin + "".join(line) + mark)
    elif lines and len(lines[-1].rstrip() + mark) <= wrapper.width:
        lines[-1] = lines[-1].rstrip() + mark
    else:
        lines.append(margin + mark.lstrip())


class TextWrapper:
    __module__ = "textwrap"

    def __init__(self, width: int = 70, initial_indent: str = "", subsequent_indent: str = "", expand_tabs: bool = True,
                 replace_whitespace: bool = True, fix_sentence_endings: bool = False, break_long_words: bool = True,
                 drop_whitespace: bool = True, break_on_hyphens: bool = True, tabsize: int = 8, *,
                 max_lines: int = None, placeholder: str = " [...]") -> None:
        if not get("wrap_takes_limits") and (tabsize, max_lines, placeholder) != (8, None, " [...]"):
            unsupported("options that this release's textwrap lacks")
        self.width = width
        self.initial_indent = initial_indent
        self.subsequent_indent = subsequent_indent
        self.expand_tabs = expand_tabs
        self.replace_whitespace = replace_whitespace
        self.fix_sentence_endings = fix_sentence_endings
        self.break_long_words = break_long_words
        self.drop_whitespace = drop_whitespace
        self.break_on_hyphens = break_on_hyphens
        self.tabsize = tabsize
        self.max_lines = max_lines
        self.placeholder = placeholder

    def _munge_whitespace(self, text: str) -> str:
        text = text.expandtabs(self.tabsize) if self.expand_tabs else text
        for space in _SPACES[:-1] if self.replace_whitespace else "":
            text = text.replace(space, " ")
        return text

    def _split(self, text: str) -> list:
        for name in ("wordsep_re", "wordsep_simple_re", "sentence_end_re", "_handle_long_word"):
            if name in self.__dict__ or [cls for cls in getattr(type(self), "__mro__", ()) if name in cls.__dict__]:
                unsupported("replacing TextWrapper." + name)
        at_hyphens = self.break_on_hyphens is True or (self.break_on_hyphens and not get("wrap_counts_letters"))
        return list(filter(None, _pattern(_CHUNK if at_hyphens else _GAP, text).split(text)))

    def _fix_sentence_endings(self, chunks: list) -> None:
        for index in range(1, len(chunks)):
            if chunks[index] == " " and _ends_sentence(chunks[index - 1]):
                chunks[index] = "  "

    def _wrap_chunks(self, chunks: list) -> list:
        limit, lines = self.max_lines, []
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if limit is not None:
            last_margin = self.subsequent_indent if limit > 1 else self.initial_indent
            if len(last_margin + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        chunks.reverse()
        while chunks:
            margin = self.subsequent_indent if lines else self.initial_indent
            if lines and self.drop_whitespace and not chunks[-1].strip():
                chunks.pop()
            line = _take_line(self, chunks, self.width - len(margin))
            if not line:
                continue
            whole = margin + "".join(line)
            if limit is not None and len(lines) + 1 >= limit:
                has_more = len(chunks) > 1 or (chunks and (chunks[0].strip() or not self.drop_whitespace))
                if has_more or len(whole) > self.width:
                    _end_early(self, lines, margin, line)
                    break
            lines.append(whole)
        return lines

    def _split_chunks(self, text: str) -> list:
        return self._split(self._munge_whitespace(text))

    def wrap(self, text: str) -> list:
        chunks = self._split_chunks(text)
        if self.fix_sentence_endings:
            self._fix_sentence_endings(chunks)
        return self._wrap_chunks(chunks)

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))
