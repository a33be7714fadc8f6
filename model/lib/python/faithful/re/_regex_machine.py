"""A backtracking matcher. Text is a list of character codes, and `marks` holds where each group starts and ends."""
import _rules

CHARACTER, RUN, BRANCH, JUMP, MARK, ANCHOR, REFERENCE, LOOK, FINISH = range(9)
_NEWLINE = 10


def _character(code: int) -> str:
    return unichr(code) if _rules.get("str_is_bytes") else chr(code)  # noqa: F821


class CharacterClass(dict):
    """From a code to whether it is a member, worked out when it is first asked for."""

    def __init__(self, members: list, negated: bool, ignores_case: bool, only_ascii: bool) -> None:
        self.members, self.negated, self.ignores_case, self.only_ascii = members, negated, ignores_case, only_ascii

    def _in_category(self, category: str, code: int) -> bool:
        character = _character(code)
        if self.only_ascii and not (32 <= code < 128 or 9 <= code <= 13):
            return False
        if category == "w":
            return character.isalnum() or character == "_"
        return character.isdecimal() if category == "d" else character.isspace()

    def _holds(self, code: int) -> bool:
        return any([member[0] <= code <= member[1] if isinstance(member, tuple)
                    else self._in_category(member.lower(), code) == member.islower() for member in self.members])

    def __missing__(self, code: int) -> bool:
        spellings = [_character(code)]
        if self.ignores_case and (code < 128 or not self.only_ascii):
            spellings += [spellings[0].lower(), spellings[0].upper()]
        found = self[code] = any([self._holds(ord(each)) for each in spellings if len(each) == 1]) != self.negated
        return found


def _at_anchor(anchor: str, word: CharacterClass, codes: list, place: int) -> bool:
    """A doubled ^ or $ is one under re.MULTILINE."""
    end = len(codes)
    if word is not None and anchor in "bB":
        if not end and anchor == "B":
            _rules.unsupported("\\B on empty text")
        return ((place > 0 and word[codes[place - 1]]) != (place < end and word[codes[place]])) == (anchor == "b")
    if anchor in ("A", "^", "^^"):
        return place == 0 or (anchor == "^^" and codes[place - 1] == _NEWLINE)
    return place == end or (codes[place] == _NEWLINE and (anchor == "$$" or (anchor == "$" and place == end - 1)))


def _consumed(step: tuple, codes: list, place: int, marks: tuple) -> tuple:
    """(place, marks) after one of the rarer instructions, or None if it fails."""
    if step[0] == MARK:
        return place, marks[:step[1]] + (place,) + marks[step[1] + 1:]
    if step[0] == ANCHOR:
        return (place, marks) if _at_anchor(step[1], step[2], codes, place) else None
    if step[0] == REFERENCE:
        start, end = marks[step[1]:step[1] + 2]
        after = place + end - start
        return (after, marks) if end >= 0 and codes[place:after] == codes[start:end] else None
    _, program, behind, wanted = step
    found = place >= behind and run(program, codes, place - behind, marks, 0)
    return (place, found[1] if wanted else marks) if bool(found) == wanted else None


def run(program: list, codes: list, start: int, marks: tuple, least_end: int) -> tuple:
    """(end, marks) of the first match from `start` that ends at `least_end` or later, or None."""
    choices, end = [(0, start, start, marks)], len(codes)
    while choices:
        position, earliest, place, marks = choices.pop()
        if place > earliest:
            choices.append((position, earliest, place - 1, marks))
        while True:
            step = program[position]
            kind = step[0]
            position += 1
            if kind == CHARACTER:
                if place == end or not step[1][codes[place]]:
                    break
                place += 1
            elif kind == RUN:
                members, first, stop = step[1], place + step[2], end if step[3] is None else min(end, place + step[3])
                while place < stop and members[codes[place]]:
                    place += 1
                if place >= first:
                    choices.append((position, first, place, marks))
                break
            elif kind == BRANCH or kind == JUMP:
                if kind == BRANCH:
                    choices.append((position + step[2] - 1, place, place, marks))
                position += step[1] - 1
            elif kind == FINISH:
                if place >= least_end:
                    return place, marks
                break
            else:
                after = _consumed(step, codes, place, marks)
                if not after:
                    break
                place, marks = after
    return None
