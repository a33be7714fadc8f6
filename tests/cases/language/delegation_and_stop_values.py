import itertools


class Done:
    def __iter__(self): return self
    def __next__(self): raise StopIteration("value")


for wrapped in (Done(), zip(Done()), zip([1], Done()), map(max, [1], Done()), filter(None, Done()), enumerate(Done()),
                itertools.islice(Done(), 3), itertools.takewhile(bool, Done()), itertools.dropwhile(bool, Done()),
                itertools.starmap(max, Done()), itertools.filterfalse(bool, Done()), itertools.accumulate(Done()),
                itertools.compress(Done(), [1]), itertools.chain(Done()), itertools.cycle(Done()),
                itertools.zip_longest(Done()), itertools.groupby(Done()), iter(Done().__next__, 1)):
    try:
        next(wrapped)
    except StopIteration as stop:
        print(type(wrapped).__name__, stop.args, next(wrapped, "default"), list(wrapped))


class Plain:
    def __iter__(self): return self
    def __next__(self): return "next"

    def send(self, value):
        if value == "end":
            stop = StopIteration("argument")
            stop.value = "changed"
            raise stop
        return "sent", value

    def throw(self, *arguments):
        print("throw", arguments)
        if arguments[0] is KeyError:
            raise StopIteration("caught")
        return "thrown"

    def close(self):
        print("close")


def relay(source):
    try:
        print("result", (yield from source))
    except ValueError as error:
        print("inside", repr(error))
    yield "after"


for action in (lambda g: g.send(1), lambda g: g.send("end"), lambda g: g.throw(ValueError), lambda g: g.throw(KeyError),
               lambda g: g.throw(ValueError("x")), lambda g: g.throw(5), lambda g: g.close(),
               lambda g: g.throw(GeneratorExit), lambda g: g.gi_yieldfrom.__class__.__name__):
    for source in Plain(), iter([1, 2]):
        generator = relay(source)
        next(generator)
        try:
            print(action(generator))
        except BaseException as error:
            print(type(error).__name__, error)
        generator.close()


def handling():
    try:
        raise KeyError("first")
    except KeyError:
        yield


generator = handling()
next(generator)
generator.__name__ = "renamed"
try:
    generator.throw(ValueError)
except ValueError as error:
    print(repr(error.__context__), generator.__name__, generator.gi_frame)
for arguments in (), (ValueError(), 1), (ValueError, 1, 2), (ValueError, (1, 2)), (ValueError, ValueError(3), None):
    try:
        handling().throw(*arguments)
    except Exception as error:
        print(type(error).__name__, error if arguments else "")
