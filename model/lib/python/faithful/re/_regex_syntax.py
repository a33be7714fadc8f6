"""Turns a regular expression into a program for _regex_machine. A mistake in a pattern is refused, not raised."""
import _rules
from _regex_machine import ANCHOR, BRANCH, CHARACTER, FINISH, JUMP, LOOK, MARK, REFERENCE, RUN, CharacterClass

IGNORECASE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII = 2, 8, 16, 32, 64, 256
CONTROLS = {"a": 7, "f": 12, "n": 10, "r": 13, "t": 9, "v": 11}

_LETTER_FLAGS = {"i": IGNORECASE, "m": MULTILINE, "s": DOTALL, "x": VERBOSE}
_REPEATS = {"*": (0, None), "+": (1, None), "?": (0, 1)}
_HEXADECIMAL = "0123456789abcdefABCDEF"
_MOST_INSTRUCTIONS = 20000


class Parser(object):
    """Each rule gives (instructions, the least text that they match). Jumps are relative, so pieces can be copied."""

    def __init__(self, text: str, flags: int, only_ascii: bool) -> None:
        self.text, self.place, self.flags, self.only_ascii = text, 0, flags, only_ascii
        self.groups, self.names = 0, {}
        end = text.find(")")
        if text.startswith("(?") and end > 2 and not text[2:end].strip("imsx"):
            self.flags |= sum(set([_LETTER_FLAGS[letter] for letter in text[2:end]]))
            self.place = end + 1
        self.program = self._alternatives()[0] + [(FINISH,)]
        self._require(self.place == len(text))

    def _require(self, condition: bool) -> None:
        if not condition:
            _rules.unsupported("the regular expression %r" % (self.text,))

    def _accept(self, word: str) -> bool:
        found = self.text.startswith(word, self.place)
        self.place += len(word) * found
        return found

    def _take(self) -> str:
        self._require(self.place < len(self.text))
        self.place += 1
        return self.text[self.place - 1]

    def _up_to(self, closing: str) -> str:
        start, end = self.place, self.text.find(closing, self.place)
        self._require(end > start)
        self.place = end + 1
        return self.text[start:end]

    def _skip_blanks(self) -> None:
        while self.flags & VERBOSE and self.text[self.place:self.place + 1] in (" ", "\t", "\n", "\r", "#"):
            if self._take() == "#":
                self.place = self.text.find("\n", self.place) + 1 or len(self.text)

    def _alternatives(self) -> tuple:
        first, least = self._sequence()
        if not self._accept("|"):
            return first, least
        rest, other_least = self._alternatives()
        return [(BRANCH, 1, len(first) + 2)] + first + [(JUMP, len(rest) + 1)] + rest, min(least, other_least)

    def _sequence(self) -> tuple:
        program, total = [], 0
        self._skip_blanks()
        while self.text[self.place:self.place + 1] not in ("", "|", ")"):
            piece, least = self._repeated(*self._atom())
            program += piece
            total += least
            self._skip_blanks()
        return program, total

    def _bounds(self) -> tuple:
        if self.text[self.place:self.place + 1] in _REPEATS:
            return _REPEATS[self._take()]
        if not self._accept("{"):
            return None
        low, comma, high = self._up_to("}").partition(",")
        self._require((low + high).isdigit() and (not high or int(low or 0) <= int(high)))
        return int(low or 0), int(high) if high else None if comma else int(low)

    def _repeated(self, piece: list, least: int) -> tuple:
        self._skip_blanks()
        bounds = self._bounds()
        if not bounds:
            return piece, least
        (low, high), lazy = bounds, self._accept("?")
        if len(piece) == 1 and piece[0][0] == CHARACTER and not lazy:
            return [(RUN, piece[0][1], low, high)], low
        self._require((least or high == 1) and (high or low) * len(piece) < _MOST_INSTRUCTIONS)
        optional = piece + [(JUMP, -len(piece) - 1)] if high is None else piece
        program = piece * low
        for left in range(1 if high is None else high - low, 0, -1):
            past = left * (len(optional) + 1)
            program += [(BRANCH, past, 1) if lazy else (BRANCH, 1, past)] + optional
        return program, least * low

    def _one_of(self, members: list, negated: bool = False) -> tuple:
        return [(CHARACTER, CharacterClass(members, negated, self.flags & IGNORECASE, self.only_ascii))], 1

    def _atom(self) -> tuple:
        character = self._take()
        self._require(character not in "*+?" and not (character == "{" and self.text[self.place:][:1].isdigit()))
        if character == "(":
            return self._group()
        if character == "[":
            return self._set()
        if character == ".":
            return self._one_of([] if self.flags & DOTALL else [(10, 10)], True)
        if character in "^$":
            return [(ANCHOR, character * (2 if self.flags & MULTILINE else 1), None)], 0
        return self._escape() if character == "\\" else self._one_of([(ord(character),) * 2])

    def _escape(self) -> tuple:
        letter = self._take()
        if letter in "AZbB":
            return [(ANCHOR, letter, CharacterClass(["w"], False, False, self.only_ascii))], 0
        if letter in "123456789":
            self._require(not self.text[self.place:][:1].isdigit())
            return self._reference(int(letter))
        return self._one_of([self._escaped_member(letter)])

    def _reference(self, group: int) -> tuple:
        self._require(0 < group <= self.groups and not self.flags & IGNORECASE)
        return [(REFERENCE, 2 * group)], 0

    def _escaped_member(self, letter: str) -> object:
        """The letter of a category, or a range of codes."""
        if letter in "dDsSwW":
            return letter
        if letter == "x" or (letter == "u" and not self.only_ascii and not _rules.get("str_is_bytes")):
            digits = "".join([self._take() for _ in range(2 if letter == "x" else 4)])
            self._require(not digits.strip(_HEXADECIMAL))
            return (int(digits, 16),) * 2
        self._require(letter in CONTROLS or not letter.isalnum())
        return (CONTROLS.get(letter, ord(letter)),) * 2

    def _member(self) -> object:
        character = self._take()
        return self._escaped_member(self._take()) if character == "\\" else (ord(character),) * 2

    def _set(self) -> tuple:
        negated, members = self._accept("^"), []
        while not members or not self._accept("]"):
            member = self._member()
            if not self.text.startswith("-]", self.place) and self._accept("-"):
                last = self._member()
                self._require(isinstance(member, tuple) and isinstance(last, tuple) and member <= last)
                member = member[0], last[0]
            members.append(member)
        return self._one_of(members, negated)

    def _enclosed(self) -> tuple:
        inner = self._alternatives()
        self._require(self._accept(")"))
        return inner

    def _look(self, opening: str) -> tuple:
        program, least = self._enclosed()
        if "<" in opening:
            self._require(all([step[0] in (CHARACTER, MARK) or (step[0] == RUN and step[2] == step[3])
                               for step in program]))
        return [(LOOK, program + [(FINISH,)], least if "<" in opening else 0, "=" in opening)], 0

    def _group(self) -> tuple:
        if self._accept("?:"):
            return self._enclosed()
        if self._accept("?P="):
            return self._reference(self.names.get(self._up_to(")"), 0))
        for opening in "?=", "?!", "?<=", "?<!":
            if self._accept(opening):
                return self._look(opening)
        group = self.groups = self.groups + 1
        if self._accept("?P<"):
            self._require(self.names.setdefault(self._up_to(">"), group) == group)
        program, least = self._enclosed()
        return [(MARK, 2 * group)] + program + [(MARK, 2 * group + 1)], least
