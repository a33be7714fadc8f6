# python: 2.7+
import csv

state = [1]


def pick(items):
    state[0] = (state[0] * 1103515245 + 12345) % 2147483648
    return items[state[0] // 65536 % len(items)]


def word():
    return "".join([pick(["a", "1", "1", ",", ",", '"', '"', " ", "\\", "\n", "\r", ";"]) for _ in range(pick(range(7)))])


def show(f):
    try:
        print(repr(f()))
    except (csv.Error, ValueError, TypeError) as error:
        print("%s: %s" % (type(error).__name__, str(error)[:34]))


class Echo(object):
    def write(self, text):
        return text


quotings = [getattr(csv, name) for name in sorted(dir(csv)) if name.startswith("QUOTE_")]
for _ in range(40):
    options = dict(delimiter=pick(",,; "), escapechar=pick([None, "\\"]), doublequote=pick([1, 1, 0]),
                   skipinitialspace=pick([0, 1]), strict=pick([0, 0, 1]), quoting=pick(quotings),
                   lineterminator=pick(["\r\n", "\n"]))
    lines = [word() + pick(["", "\n", "\r\n"]) for _ in range(pick([1, 2]))]
    row = [pick([word(), word(), None, 1, 0.5, ""]) for _ in range(pick(range(4)))]
    show(lambda: list(csv.reader(lines, **options)))
    show(lambda: csv.writer(Echo(), **options).writerow(row))
