import argparse
import contextlib
import gc
import io
import sys
import weakref


def parse(parser, *lines):
    for line in lines:
        with contextlib.redirect_stderr(sys.stdout):
            try:
                print(line, "->", parser.parse_known_args(line.split()), parser.parse_args(line.split()) is None)
            except SystemExit as error:
                print("exit", error.code)
            except argparse.ArgumentError as error:
                print("raised", error)


def even(text):
    if int(text) % 2:
        raise argparse.ArgumentTypeError("odd")
    return int(text)


class Upper(argparse.Action):
    def __call__(self, parser, namespace, values, option_string=None):
        setattr(namespace, self.dest, (values.upper(), option_string))


p = argparse.ArgumentParser(prog="tool", description="Does things.", formatter_class=argparse.RawTextHelpFormatter)
print(p.add_argument("-v", "--verbose", action="count", default=0))
print(p.add_argument("-q", action="store_true"))
p.add_argument("-n", "--number", type=even, default="4", help="even (%(default)s)")
p.add_argument("--name", action=Upper)
p.add_argument("--mode", choices=["a", "b"], nargs="?", const="a")
p.add_argument("--size", type=int, choices=range(3))
p.add_argument("--tag", action="append", default=["x"])
p.add_argument("--pair", nargs=2, type=float, metavar=("X", "Y"))
p.add_argument("--dry-run", action="store_const", const=1)
p.add_argument("source")
print(p.add_argument("rest", nargs="*"))
parse(p, "s", "", "-vvqn8 s t", "s -v t", "--num=2 --name b s", "--n 2 s", "-n 3 s", "-n x s", "s -n", "s --mode",
      "s --size 2", "--tag y --tag z -- -s t", "s --pair -1 2.5", "s --pair 1", "s --pair 1 -q",
      "s --what 1", "s --dry-run=1", "--dry -5", "s -1e3")

p = argparse.ArgumentParser("x")
group = p.add_mutually_exclusive_group(required=True)
group.add_argument("-a", action="store_false")
group.add_argument("-b", type=int, default=1)
p.add_argument_group("more").add_argument("--all", nargs="+", required=True)
p.add_argument("last", nargs="?", default="end")
p.set_defaults(extra=1)
parse(p, "-a --all 1 2", "-a -b 2", "--all 1", "-b 1 --all 1", "-a --all", "z -a")
try:
    p.add_argument("-a")
except argparse.ArgumentError as error:
    print(error, p.get_default("b"))

p = argparse.ArgumentParser(prog="git")
commands = p.add_subparsers(dest="command")
add = commands.add_parser("add", aliases=["a"], help="adds")
add.add_argument("files", nargs="+")
add.set_defaults(code=3)
commands.add_parser("run").add_argument("words", nargs=argparse.REMAINDER)
parse(p, "", "a f g", "add", "add f -z", "run x -y")
if sys.version_info >= (3, 9):
    p = argparse.ArgumentParser(prog="new", exit_on_error=False)
    print(p.add_argument("--color", action=argparse.BooleanOptionalAction, default=True, help="colors"))
    p.add_argument("--more", action="extend", nargs="*", type=int)
    parse(p, "--no-color --more 1 2 --more 3", "--more x", "extra")
space = argparse.Namespace(b=1, a=2, **{"c d": 3})
print(space, "a" in space, vars(space), space == argparse.Namespace())

gc.collect()
gc.disable()
for exclusive, words in ((False, []), (True, []), (False, ["--level", "x"]), (False, ["extra"])):
    p = argparse.ArgumentParser(prog="tool")
    action = (p.add_mutually_exclusive_group() if exclusive else p).add_argument("--level", type=int, default=1)
    space = argparse.Namespace()
    with contextlib.suppress(SystemExit), contextlib.redirect_stderr(io.StringIO()):
        p.parse_args(words, space)
    references = [weakref.ref(each) for each in (p, action, space)]
    del p, action, space
    before = [each() is not None for each in references]
    gc.collect()
    print(before, [each() is not None for each in references])
