"""Declaring arguments. An action and its group refer to each other; only an exclusive group refers to the parser."""
import re

import _rules
from _argument_actions import (ACTIONS, ONE_OR_MORE, OPTIONAL, REMAINDER, ZERO_OR_MORE, Action, ArgumentError,
                               refuse_declaration)
from _options import refuse_options

__name__ = "argparse"
NEGATIVE_NUMBER = re.compile(_rules.get("argparse_negative_number"))
_SHARED = ("prefix_chars", "argument_default", "conflict_handler", "_actions", "_option_string_actions",
           "_defaults", "_mutually_exclusive_groups")


def _as_positional(name: str, options: dict) -> dict:
    nargs = options.get("nargs")
    refuse_declaration("dest" in options or "required" in options)
    if nargs in (ZERO_OR_MORE, REMAINDER):
        is_required = _rules.get("argparse_requires_star") and (nargs == REMAINDER or "default" not in options)
    else:
        is_required = nargs != OPTIONAL
    return dict(options, dest=name, option_strings=[], **{"required": True} if is_required else {})


def _as_option(flags: tuple, options: dict) -> dict:
    refuse_declaration(not flags or not all([flag.startswith("-") and flag.strip("-") for flag in flags]))
    if options.get("dest") is None:
        long = [flag for flag in flags if flag.startswith("--")]
        refuse_declaration(not long and len(flags[0]) == 2 and max(map(len, flags)) > 2)
        options["dest"] = (long or flags)[0].lstrip("-").replace("-", "_")
    return dict(options, option_strings=list(flags))


def _check(action: Action) -> None:
    nargs = action.nargs
    is_counted = type(nargs) is int and nargs >= (0 if action.option_strings else 1)
    refuse_declaration(not is_counted and nargs not in (None, OPTIONAL, ZERO_OR_MORE, ONE_OR_MORE, REMAINDER))
    refuse_declaration(isinstance(action.metavar, tuple) and len(action.metavar) != nargs)
    refuse_declaration(action.type is not None and not callable(action.type))
    refuse_declaration(action.choices is not None and iter(action.choices) is action.choices)
    refuse_declaration(action.help and "%" in re.sub(r"%%|%\((default|prog|type|choices)\)s", "", action.help))


class _ActionsContainer:
    def set_defaults(self, **kwargs: object) -> None:
        self._defaults.update(kwargs)
        for action in self._actions:
            action.default = kwargs.get(action.dest, action.default)

    def get_default(self, dest: str) -> object:
        given = [each.default for each in self._actions if each.dest == dest and each.default is not None]
        return given[0] if given else self._defaults.get(dest)

    def add_argument(self, *names: str, **options: object) -> Action:
        is_positional = len(names) == 1 and names[0][0] != "-"
        options = _as_positional(names[0], options) if is_positional else _as_option(names, options)
        if options["dest"] in self._defaults or self.argument_default is not None:
            options.setdefault("default", self._defaults.get(options["dest"], self.argument_default))
        kind = options.pop("action", None)
        kind = ACTIONS.get(kind, kind)
        refuse_declaration(not callable(kind))
        action = kind(**options)
        _check(action)
        return self._add_action(action)

    def add_argument_group(self, title: str = None, description: str = None, **options: object) -> object:
        refuse_options("add_argument_group", options or isinstance(self, _ArgumentGroup))
        self._action_groups.append(_ArgumentGroup(self, title, description))
        return self._action_groups[-1]

    def add_mutually_exclusive_group(self, *, required: bool = False) -> object:
        refuse_options("add_mutually_exclusive_group", isinstance(self, _MutuallyExclusiveGroup))
        self._mutually_exclusive_groups.append(_MutuallyExclusiveGroup(self, required))
        return self._mutually_exclusive_groups[-1]


class _ArgumentGroup(_ActionsContainer):
    def __init__(self, container: _ActionsContainer, title: str = None, description: str = None) -> None:
        self.title, self.description, self._group_actions, self._action_groups = title, description, [], []
        for name in _SHARED:
            setattr(self, name, getattr(container, name))

    def _add_action(self, action: Action) -> Action:
        taken = [flag for flag in action.option_strings if flag in self._option_string_actions]
        if taken:
            raise ArgumentError(action, "conflicting option string%s: %s" % ("s" * (len(taken) > 1), ", ".join(taken)))
        action.container = self
        self._actions.append(action)
        self._group_actions.append(action)
        self._option_string_actions.update(dict.fromkeys(action.option_strings, action))
        return action


class _MutuallyExclusiveGroup(_ArgumentGroup):
    def __init__(self, container: _ActionsContainer, required: bool = False) -> None:
        super().__init__(container)
        self.required, self._container = required, container

    def _add_action(self, action: Action) -> Action:
        if action.required:
            raise ValueError("mutually exclusive arguments must be optional")
        self._group_actions.append(self._container._add_action(action))
        return action
