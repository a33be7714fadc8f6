"""The usage line, for a terminal of 80 columns."""
import re
import sys

import _rules
from _argument_actions import ONE_OR_MORE, OPTIONAL, PARSER, REMAINDER, SUPPRESS, ZERO_OR_MORE, BooleanOptionalAction

_WIDTH, _LEAD = 78, "usage: "
_TERMINAL_SETTINGS = ("COLUMNS", "FORCE_COLOR", "PYTHON_COLORS")


def _refuse_if(is_unusual: object) -> None:
    if is_unusual:
        _rules.unsupported("the usage text of this argparse parser")


def _values(action: object) -> str:
    name = action.metavar
    if isinstance(name, tuple):
        return " ".join(name)
    if name is None and action.choices is not None:
        name = "{%s}" % ",".join(map(str, action.choices))
    elif name is None:
        name = action.dest.upper() if action.option_strings else action.dest
    _refuse_if(not name or set(name).intersection(" []()\n"))
    if type(action.nargs) is int:
        return " ".join([name] * action.nargs)
    star = "[@ ...]" if _rules.get("argparse_shortens_star_usage") else "[@ [@ ...]]"
    forms = {None: "@", OPTIONAL: "[@]", ZERO_OR_MORE: star, ONE_OR_MORE: "@ [@ ...]",
             REMAINDER: "...", PARSER: "@ ..."}
    return forms[action.nargs].replace("@", name)


def _bare(action: object) -> str:
    _refuse_if(any(["format_usage" in vars(cls) for cls in type(action).__mro__]))
    if isinstance(action, BooleanOptionalAction):
        return " | ".join(action.option_strings)
    return " ".join(action.option_strings[:1] + ([] if action.nargs == 0 else [_values(action)]))


def _options(parser: object, actions: list) -> list:
    parts = [_bare(action) if action.required else "[%s]" % _bare(action) for action in actions]
    for group in parser._mutually_exclusive_groups:
        members = group._group_actions
        _refuse_if(len(members) < 2 or members[0] not in actions)
        start = actions.index(members[0])
        _refuse_if(actions[start:start + len(members)] != members)
        text = ("(%s)" if group.required else "[%s]") % " | ".join(map(_bare, members))
        parts[start:start + len(members)] = [text] + [""] * (len(members) - 1)
    return [part for part in parts if part]


def _fill(parts: list, indent: int) -> list:
    lines = []
    for part in parts:
        if lines and indent + len(lines[-1]) + 1 + len(part) <= _WIDTH:
            lines[-1] += " " + part
        else:
            lines.append(part)
    return lines


def usage_of(parser: object) -> str:
    environment = sys.modules.get("_environment")
    _refuse_if(environment and any([name in environment.environ._data for name in _TERMINAL_SETTINGS]))
    if parser.usage is not None:
        _refuse_if(parser.usage == SUPPRESS or "\n\n" in parser.usage or parser.usage.endswith("\n"))
        return _LEAD + parser.usage % {"prog": parser.prog} + "\n"
    shown = [action for action in parser._actions if action.help is not SUPPRESS]
    options = _options(parser, [action for action in shown if action.option_strings])
    positionals = [_bare(action) for action in shown if not action.option_strings]
    line = _LEAD + " ".join([parser.prog] + options + positionals)
    if len(line) <= _WIDTH:
        return line + "\n"
    # Releases differ in where they break a group, or a part that has no brackets round it.
    indent = len(_LEAD + parser.prog) + 1
    _refuse_if(parser._mutually_exclusive_groups or indent - 1 > 0.75 * _WIDTH)
    _refuse_if(any([indent + len(part) > _WIDTH for part in options + positionals]))
    layouts = [_fill(cut(options), indent) + _fill(cut(positionals), indent) for cut in (list, _cut_outside_brackets)]
    _refuse_if(layouts[0] != layouts[1])
    return _LEAD + parser.prog + " " + ("\n" + " " * indent).join(layouts[0]) + "\n"


def _cut_outside_brackets(parts: list) -> list:
    return re.findall(r"\[.*?\]+(?=\s|$)|\S+", " ".join(parts))
