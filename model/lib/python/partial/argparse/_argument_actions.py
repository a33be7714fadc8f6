"""What an argument does when it is met."""
import _rules
from _options import refuse_options

__name__ = "argparse"
SUPPRESS, OPTIONAL, ZERO_OR_MORE, ONE_OR_MORE, PARSER, REMAINDER = "==SUPPRESS==", "?", "*", "+", "A...", "..."
UNRECOGNIZED = "_unrecognized_args"


def refuse_declaration(is_wrong: object) -> None:
    if is_wrong:
        _rules.unsupported("an argparse argument that is declared in this way")


def name_of(action: object) -> object:
    if action.option_strings:
        return "/".join(action.option_strings)
    refuse_declaration(isinstance(action.metavar, tuple))
    for name in (action.metavar, action.dest):
        if name not in (None, SUPPRESS):
            return name
    return "{%s}" % ",".join(action.choices) if action.choices and _rules.get("argparse_names_by_choices") else None


class ArgumentError(Exception):
    def __init__(self, argument: object, message: str) -> None:
        self.argument_name = None if argument is None else name_of(argument)
        self.message = message

    def __str__(self) -> str:
        return ("" if self.argument_name is None else "argument %s: " % self.argument_name) + str(self.message)


class ArgumentTypeError(Exception):
    pass


class _AttributeHolder:
    def _get_kwargs(self) -> list:
        return (sorted if _rules.get("argparse_sorts_namespace") else list)(self.__dict__.items())

    def __repr__(self) -> str:
        items = self._get_kwargs()
        shown = ["%s=%r" % item for item in items if item[0].isidentifier()]
        odd = {name: value for name, value in items if not name.isidentifier()}
        return "%s(%s)" % (type(self).__name__, ", ".join(shown + ["**%r" % odd] if odd else shown))


class Namespace(_AttributeHolder):
    def __init__(self, **kwargs: object) -> None:
        if _rules.get("argparse_is_outdated"):
            _rules.unsupported("argparse on this release")
        for name, value in kwargs.items():
            setattr(self, name, value)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Namespace) else NotImplemented

    def __contains__(self, key: str) -> bool:
        return key in self.__dict__


class Action(_AttributeHolder):
    def __init__(self, option_strings: list, dest: str, nargs: object = None, const: object = None,
                 default: object = None, type: object = None, choices: object = None, required: bool = False,
                 help: str = None, metavar: object = None, **others: object) -> None:
        if _rules.get("argparse_is_outdated"):
            _rules.unsupported("argparse on this release")
        refuse_options("argparse.Action", others)
        self.option_strings, self.dest, self.nargs, self.const = option_strings, dest, nargs, const
        self.default, self.type, self.choices, self.required = default, type, choices, required
        self.help, self.metavar = help, metavar
        if _rules.get("argparse_has_deprecation"):
            self.deprecated = False

    def _get_kwargs(self) -> list:
        names = "option_strings dest nargs const default type choices".split()
        names += ["required"] * _rules.get("argparse_shows_required") + ["help", "metavar"]
        return [(name, getattr(self, name)) for name in names + ["deprecated"] * _rules.get("argparse_has_deprecation")]

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        raise NotImplementedError(".__call__() not defined")


def _set_up_valued(self: Action, option_strings: list, dest: str, **options: object) -> None:
    Action.__init__(self, option_strings, dest, **options)
    refuse_declaration(self.nargs == 0 or (self.const is not None and self.nargs != OPTIONAL))


def _set_up_flag(action: Action, options: dict, allowed: str = "", **defaults: object) -> None:
    refuse_declaration(set(options).difference(("option_strings dest default help " + allowed).split()))
    Action.__init__(action, nargs=0, **dict(defaults, **options))


def _set_up_constant(action: Action, options: dict) -> None:
    refuse_declaration("const" not in options and not _rules.get("argparse_const_is_optional"))
    _set_up_flag(action, options, "required const metavar")


def _fresh_list(namespace: object, name: str) -> list:
    """A copy, since the one that is there may be the default."""
    items = getattr(namespace, name, None)
    if items is None or type(items) is list:
        items = (items or [])[:]
    else:
        from copy import copy
        items = copy(items)
    setattr(namespace, name, items)
    return items


class _StoreAction(Action):
    __init__ = _set_up_valued

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        setattr(namespace, self.dest, values)


class _StoreConstAction(Action):
    def __init__(self, **options: object) -> None:
        _set_up_constant(self, options)
        self.metavar = None

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        setattr(namespace, self.dest, self.const)


class _StoreTrueAction(_StoreConstAction):
    def __init__(self, **options: object) -> None:
        _set_up_flag(self, options, "required", const=True, default=False)


class _StoreFalseAction(_StoreConstAction):
    def __init__(self, **options: object) -> None:
        _set_up_flag(self, options, "required", const=False, default=True)


class _AppendAction(Action):
    __init__ = _set_up_valued

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        _fresh_list(namespace, self.dest).append(values)


class _ExtendAction(_AppendAction):
    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        _fresh_list(namespace, self.dest).extend(values)


class _AppendConstAction(Action):
    def __init__(self, **options: object) -> None:
        _set_up_constant(self, options)

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        _fresh_list(namespace, self.dest).append(self.const)


class _CountAction(Action):
    def __init__(self, **options: object) -> None:
        _set_up_flag(self, options, "required")

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        count = getattr(namespace, self.dest, None)
        setattr(namespace, self.dest, 1 if count is None else count + 1)


class _HelpAction(Action):
    def __init__(self, **options: object) -> None:
        _set_up_flag(self, options, default=SUPPRESS)

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        parser.print_help()
        parser.exit()


class _VersionAction(Action):
    def __init__(self, version: str = None, **options: object) -> None:
        _set_up_flag(self, options, default=SUPPRESS, help="show program's version number and exit")
        self.version = version

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        _rules.unsupported("argparse's version text")


class BooleanOptionalAction(Action):
    def __init__(self, option_strings: list, **options: object) -> None:
        spellings = []
        for flag in option_strings:
            refuse_declaration(flag.startswith("--no-") or not (flag.startswith("--") or len(flag) == 2))
            spellings += [flag, "--no-" + flag[2:]] if flag.startswith("--") else [flag]
        _set_up_flag(self, options, "required", option_strings=spellings)
        if self.help is not None and self.default not in (None, SUPPRESS):
            self.help += " (default: %(default)s)" * _rules.get("argparse_boolean_help_has_default")

    def __call__(self, parser: object, namespace: object, values: object, option_string: str = None) -> None:
        if option_string in self.option_strings:
            setattr(namespace, self.dest, not option_string.startswith("--no-"))


class _SubParsersAction(Action):
    def __init__(self, prog: str, parser_class: type, dest: str = SUPPRESS, **options: object) -> None:
        refuse_declaration(set(options).difference(("required", "help", "metavar")))
        self._prog_prefix, self._parser_class, self._name_parser_map = prog, parser_class, {}
        Action.__init__(self, [], dest, PARSER, choices=self._name_parser_map, **options)

    def add_parser(self, name: str, *, aliases: tuple = (), help: str = None, **options: object) -> object:
        names = [name, *aliases]
        refuse_declaration(any([each in self.choices for each in names]) or "%" in (help or ""))
        if options.get("prog") is None:
            options["prog"] = self._prog_prefix + " " + name
        parser = self._parser_class(**options)
        self._name_parser_map.update(dict.fromkeys(names, parser))
        return parser

    def __call__(self, parser: object, namespace: object, values: list, option_string: str = None) -> None:
        if self.dest is not SUPPRESS:
            setattr(namespace, self.dest, values[0])
        found, extras = self._name_parser_map[values[0]].parse_known_args(values[1:], None)
        for name, value in vars(found).items():
            setattr(namespace, name, value)
        if extras:
            setattr(namespace, UNRECOGNIZED, extras)


ACTIONS = {None: _StoreAction, "store": _StoreAction, "store_const": _StoreConstAction, "store_true": _StoreTrueAction,
           "store_false": _StoreFalseAction, "append": _AppendAction, "append_const": _AppendConstAction,
           "count": _CountAction, "help": _HelpAction, "version": _VersionAction}
if _rules.get("argparse_has_extend"):
    ACTIONS["extend"] = _ExtendAction
