"""Reading one command line. Each word gets a letter: O for an option, A for a value, and - for `--`."""
import re

import _rules
from _argument_actions import (ONE_OR_MORE, OPTIONAL, PARSER, REMAINDER, SUPPRESS, ZERO_OR_MORE, ArgumentError,
                               ArgumentTypeError, name_of)
from _argument_groups import NEGATIVE_NUMBER

_OPTION_SHAPES = {None: "A", OPTIONAL: "A?", ZERO_OR_MORE: "A*", ONE_OR_MORE: "A+", REMAINDER: "[AO]*"}
_POSITIONAL_SHAPES = {None: "-?A-?", OPTIONAL: "-?A?-?", ZERO_OR_MORE: "[A-]*", ONE_OR_MORE: "-?A[A-]*",
                      REMAINDER: ".*", PARSER: "-?A.*"}


def _refuse_if(is_unusual: object) -> None:
    if is_unusual:
        _rules.unsupported("a command line of this form, which releases of argparse read differently")


def complain(parser: object, message: str) -> None:
    if _rules.get("argparse_raises_every_error"):
        raise ArgumentError(None, message)
    parser.error(message)


def _converted(action: object, word: str) -> object:
    try:
        return word if action.type is None else action.type(word)
    except ArgumentTypeError as error:
        raise ArgumentError(action, str(error))
    except (TypeError, ValueError):
        kind = getattr(action.type, "__name__", repr(action.type))
        raise ArgumentError(action, "invalid %s value: %r" % (kind, word))


def _check_choice(action: object, value: object) -> None:
    choices = action.choices
    _refuse_if(isinstance(choices, str) and not (isinstance(value, str) and len(value) == 1))
    if choices is None or value in choices:
        return
    if _rules.get("argparse_choices_are_shown_as_text"):
        _rules.caveat("patch_release", "From 3.12, patch releases differ in how argparse quotes an invalid choice.")
        value, choices = str(value), map(str, choices)
    listed = ", ".join(choices if _rules.get("argparse_choices_are_unquoted") else map(repr, choices))
    raise ArgumentError(action, "invalid choice: %r (choose from %s)" % (value, listed))


def _value_of_nothing(action: object) -> object:
    if action.nargs == ZERO_OR_MORE:
        _refuse_if(action.choices is not None)
        return [] if action.default is None else action.default
    value = action.const if action.option_strings else action.default
    if isinstance(value, str):
        _refuse_if(value is SUPPRESS and action.type is not None)
        value = _converted(action, value)
        _refuse_if(action.choices is not None and value not in action.choices)
    return value


def _value_of(action: object, words: list) -> object:
    if not words and (action.nargs == OPTIONAL or (action.nargs == ZERO_OR_MORE and not action.option_strings)):
        return _value_of_nothing(action)
    values = [_converted(action, word) for word in words]
    for value in () if action.nargs == REMAINDER else values[:1] if action.nargs == PARSER else values:
        _check_choice(action, value)
    return values[0] if action.nargs in (None, OPTIONAL) else values


def _count_values(action: object, letters: str) -> int:
    nargs, letter = action.nargs, "[AO]" if _rules.get("argparse_counted_values_may_be_options") else "A"
    _refuse_if(nargs == REMAINDER and "-" in letters)
    found = re.match(_OPTION_SHAPES.get(nargs) or "%s{%d}" % (letter, nargs), letters)
    if found:
        return found.end()
    amount = {None: "one", ONE_OR_MORE: "at least one"}.get(nargs, nargs)
    raise ArgumentError(action, "expected %s argument%s" % (amount, "s" * (type(nargs) is int and nargs != 1)))


class Reading:
    def __init__(self, parser: object, words: list, namespace: object) -> None:
        self.parser, self.words, self.namespace, self.flags = parser, words, namespace, parser._option_string_actions
        self.waiting = [action for action in parser._actions if not action.option_strings]
        self.seen, self.given, self.extras = set(), set(), []
        _refuse_if(words.count("--") > 1 or not all([isinstance(word, str) for word in words]))
        end = words.index("--") if "--" in words else len(words)
        self.meanings = [self._meanings_of(word) for word in words[:end]]
        self.letters = "".join(["A" if each is None else "O" for each in self.meanings])
        self.letters += ("-" + "A" * len(words))[:len(words) - end]

    def _meanings_of(self, word: str) -> object:
        """Each option that it may be, with the value that is attached. None if it is no option."""
        if len(word) < 2 or word[0] != "-":
            return None
        if word in self.flags:
            return [(word, None)]
        flag, equals, value = word.partition("=")
        found = [(flag, value)] if flag in self.flags else self._expansions(word, flag, value if equals else None)
        if not _rules.get("argparse_finds_ambiguity_late"):
            self._reject_ambiguity(word, found)
        is_number = NEGATIVE_NUMBER.match(word) and not any(map(NEGATIVE_NUMBER.match, self.flags))
        return None if not found and (is_number or " " in word) else found

    def _expansions(self, word: str, start: str, value: object) -> list:
        longer = [(flag, value) for flag in self.flags if flag.startswith(start)]
        if word[1] == "-":
            return longer if self.parser.allow_abbrev else []
        _refuse_if(longer)
        may_cluster = self.parser.allow_abbrev or _rules.get("argparse_clusters_without_abbreviations")
        return [(word[:2], word[2:])] if may_cluster and word[:2] in self.flags else []

    def _reject_ambiguity(self, word: str, meanings: list) -> None:
        if len(meanings) > 1:
            complain(self.parser, "ambiguous option: %s could match %s" % (word, ", ".join(dict(meanings))))

    def _take(self, action: object, words: list, flag: str = None) -> None:
        self.seen.add(action)
        value = _value_of(action, words)
        if value is not action.default if _rules.get("argparse_default_value_never_conflicts") else flag or words:
            self.given.add(action)
            for group in self.parser._mutually_exclusive_groups:
                for other in group._group_actions if action in group._group_actions else ():
                    if other is not action and other in self.given:
                        raise ArgumentError(action, "not allowed with argument %s" % name_of(other))
        if value is not SUPPRESS:
            action(self.parser, self.namespace, value, flag)

    def _read_option(self, place: int) -> int:
        word, meanings, switches = self.words[place], self.meanings[place], []
        self._reject_ambiguity(word, meanings)
        if not meanings:
            self.extras.append(word)
            return place + 1
        flag, value = meanings[0]
        while value is not None and _count_values(self.flags[flag], "A") == 0:
            if flag[1] == "-":
                raise ArgumentError(self.flags[flag], "ignored explicit argument %r" % value)
            _refuse_if("=" in word or "-" + value[0] not in self.flags)
            switches.append(flag)
            flag, value = "-" + value[0], value[1:] or None
        _refuse_if(value == "--")
        count = _count_values(self.flags[flag], self.letters[place + 1:]) if value is None else 0
        words = self.words[place + 1:place + 1 + count] if value is None else [value]
        _refuse_if(count and "--" in words)
        for switch in switches:
            self._take(self.flags[switch], [], switch)
        self._take(self.flags[flag], words, flag)
        return place + 1 + count

    def _shares(self, letters: str) -> list:
        """How many words go to each of the waiting positionals, for as many of them as can be served."""
        shapes = ["(%s)" % (_POSITIONAL_SHAPES.get(each.nargs) or "(?:-?A){%d}-?" % each.nargs)
                  for each in self.waiting]
        while not re.match("".join(shapes), letters):
            shapes.pop()
        shares = [len(share) for share in re.match("".join(shapes), letters).groups()]
        if letters[sum(shares):].startswith("O") and _rules.get("argparse_postpones_empty_positionals"):
            while shares and not shares[-1]:
                shares.pop()
        return shares

    def _read_positionals(self, place: int) -> int:
        for share in self._shares(self.letters[place:]):
            action, words = self.waiting.pop(0), self.words[place:place + share]
            _refuse_if(action.nargs == PARSER and words[0] == "--")
            self._take(action, words if action.nargs in (PARSER, REMAINDER) else [w for w in words if w != "--"])
            place += share
        return place

    def _finish(self) -> None:
        missing = []
        for action in [action for action in self.parser._actions if action not in self.seen]:
            if action.required:
                missing.append(name_of(action))
            elif isinstance(action.default, str) and getattr(self.namespace, action.dest, None) is action.default:
                setattr(self.namespace, action.dest, _converted(action, action.default))
        if missing:
            complain(self.parser, "the following arguments are required: " + ", ".join(missing))
        for group in self.parser._mutually_exclusive_groups:
            if group.required and self.given.isdisjoint(group._group_actions):
                names = [name_of(action) for action in group._group_actions if action.help is not SUPPRESS]
                complain(self.parser, "one of the arguments %s is required" % " ".join(names))

    def run(self) -> list:
        """Fills in the namespace, and returns the words that nothing took."""
        place = 0
        while "O" in self.letters[place:]:
            option = self.letters.index("O", place)
            reached = place if place == option else self._read_positionals(place)
            if reached == place:
                self.extras += self.words[place:option]
                reached = self._read_option(option)
            place = reached
        self.extras += self.words[self._read_positionals(place):]
        self._finish()
        return self.extras
