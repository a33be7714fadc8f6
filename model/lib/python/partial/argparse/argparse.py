"""argparse, without help texts, parents and files of arguments."""
import sys

import _rules
from _argument_actions import (ONE_OR_MORE, OPTIONAL, PARSER, REMAINDER, SUPPRESS, UNRECOGNIZED,  # noqa: F401
                               ZERO_OR_MORE, Action, ArgumentError, ArgumentTypeError, BooleanOptionalAction, Namespace,
                               _AttributeHolder, _SubParsersAction)
from _argument_groups import _ActionsContainer
from _argument_reading import Reading
from _by_release import reject_unless
from _options import refuse_options

_OMITTED = object()


class HelpFormatter:
    """The formatters can be chosen, since they all give the same usage line, but not used."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        _rules.unsupported("argparse's help formatters")


class RawDescriptionHelpFormatter(HelpFormatter):
    pass


class RawTextHelpFormatter(RawDescriptionHelpFormatter):
    pass


class ArgumentDefaultsHelpFormatter(HelpFormatter):
    pass


_FORMATTERS = (HelpFormatter, RawDescriptionHelpFormatter, RawTextHelpFormatter, ArgumentDefaultsHelpFormatter)


class ArgumentParser(_AttributeHolder, _ActionsContainer):
    def __init__(self, prog: str = None, usage: str = None, description: str = None, epilog: str = None, *rest: object,
                 formatter_class: type = HelpFormatter, argument_default: object = None, add_help: bool = True,
                 allow_abbrev: bool = True, exit_on_error: object = _OMITTED, **options: object) -> None:
        if _rules.get("argparse_is_outdated"):
            _rules.unsupported("argparse on this release")
        refuse_options("ArgumentParser", rest or options or formatter_class not in _FORMATTERS)
        reject_unless("argparse_may_raise_errors", "__init__", exit_on_error=exit_on_error is not _OMITTED)
        self.prog = sys.argv[0].rpartition("/")[2] if prog is None else prog
        self.usage, self.description, self.epilog, self.formatter_class = usage, description, epilog, formatter_class
        self.argument_default, self.add_help, self.allow_abbrev = argument_default, add_help, allow_abbrev
        self.prefix_chars, self.conflict_handler, self.fromfile_prefix_chars = "-", "error", None
        if _rules.get("argparse_may_raise_errors"):
            self.exit_on_error = exit_on_error is _OMITTED or exit_on_error
        self._actions, self._option_string_actions, self._defaults = [], {}, {}
        self._action_groups, self._mutually_exclusive_groups, self._subparsers = [], [], None
        self._positionals = self.add_argument_group("positional arguments")
        self._optionals = self.add_argument_group(_rules.get("argparse_options_title"))
        if add_help:
            self.add_argument("-h", "--help", action="help", default=SUPPRESS, help="show this help message and exit")

    def _get_kwargs(self) -> list:
        _rules.unsupported("the repr of an ArgumentParser")

    def _add_action(self, action: Action) -> Action:
        return (self._optionals if action.option_strings else self._positionals)._add_action(action)

    def add_subparsers(self, **options: object) -> Action:
        shows_more = any([each.required or not each.option_strings for each in self._actions])
        refuse_options("add_subparsers", shows_more or self.usage is not None)
        self._subparsers = self._positionals
        if "title" in options or "description" in options:
            self._subparsers = self.add_argument_group(options.pop("title", "subcommands"),
                                                       options.pop("description", None))
        prog, cls = options.pop("prog", None) or self.prog, options.pop("parser_class", type(self))
        return self._subparsers._add_action(_SubParsersAction(prog, cls, **options))

    def parse_args(self, args: list = None, namespace: object = None) -> object:
        namespace, extras = self.parse_known_args(args, namespace)
        if extras:
            message = "unrecognized arguments: " + " ".join(extras)
            if _rules.get("argparse_raises_every_error") and not self.exit_on_error:
                raise ArgumentError(None, message)
            self.error(message)
        return namespace

    def parse_known_args(self, args: list = None, namespace: object = None) -> tuple:
        namespace = Namespace() if namespace is None else namespace
        defaults = [(each.dest, each.default) for each in self._actions
                    if each.dest is not SUPPRESS and each.default is not SUPPRESS]
        for name, value in defaults + list(self._defaults.items()):
            if not hasattr(namespace, name):
                setattr(namespace, name, value)
        try:
            extras = Reading(self, sys.argv[1:] if args is None else list(args), namespace).run()
        except ArgumentError as error:
            if _rules.get("argparse_may_raise_errors") and not self.exit_on_error:
                raise
            kept = error if _rules.get("argparse_frame_keeps_error") else None  # noqa: F841 (a cycle, as in CPython)
            self.error(str(error))
            _rules.unsupported("an ArgumentParser.error that returns")
        if hasattr(namespace, UNRECOGNIZED):
            extras += getattr(namespace, UNRECOGNIZED)
            delattr(namespace, UNRECOGNIZED)
        return namespace, extras

    def format_usage(self) -> str:
        from _argument_usage import usage_of
        return usage_of(self)

    def print_usage(self, file: object = None) -> None:
        (sys.stdout if file is None else file).write(self.format_usage())

    def exit(self, status: int = 0, message: str = None) -> None:
        if message:
            sys.stderr.write(message)
        sys.exit(status)

    def error(self, message: str) -> None:
        self.print_usage(sys.stderr)
        self.exit(2, "%s: error: %s\n" % (self.prog, message))
