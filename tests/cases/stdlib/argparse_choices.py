# not: 3.13t
import argparse


class Parser(argparse.ArgumentParser):
    def error(self, message):
        raise ValueError(message)


parser = Parser(prog="tool")
parser.add_argument("--mode", choices=["a", "b"])
parser.add_argument("--size", type=int, choices=range(3))
parser.add_subparsers(dest="command").add_parser("add", aliases=["a"])
for words in (["--mode", "c"], ["--size", "7"], ["other"]):
    try:
        parser.parse_args(words)
    except ValueError as error:
        print(error)
