import sys


class Pause:
    def __await__(self):
        return (yield "paused")


def drive(awaitable):
    seen = []
    try:
        while True:
            seen.append(awaitable.send(None))
    except StopIteration as stop:
        return seen, stop.args
    except BaseException as error:
        return seen, type(error).__name__, str(error)


async def counter():
    try:
        got = yield 1
        await Pause()
        got = yield got
        yield (got, got)
    except KeyError:
        yield "caught"
    finally:
        await Pause()
        print("finally")


async def stubborn():
    try:
        yield 1
    finally:
        yield 2


async def stopping():
    yield 1
    raise StopAsyncIteration


numbers = counter()
print(drive(numbers.asend(5)), drive(numbers.__anext__()), drive(numbers.asend("a")), drive(numbers.asend(2)))
print(drive(numbers.athrow(KeyError)), drive(numbers.aclose()), drive(numbers.__anext__()), drive(numbers.aclose()))
print(drive(numbers.athrow(KeyError)), numbers.ag_frame)
for make in counter, stubborn, stopping:
    for step in (lambda g: g.aclose(), lambda g: g.athrow(ValueError("v")), lambda g: g.__anext__()):
        each = make()
        print(make.__name__, drive(each.__anext__()), drive(step(each)), drive(each.aclose()))
        drive(each.aclose())

numbers = counter()
once = numbers.__anext__()
print(drive(once), drive(once), sys.getsizeof(once), type(once).__name__)
waiting = numbers.__anext__()
print(waiting.send(None), numbers.ag_running, type(numbers.ag_await).__name__)
if sys.version_info >= (3, 8):
    print(drive(numbers.__anext__()), drive(numbers.aclose()))
closing = numbers.aclose()
print(drive(waiting), drive(closing), drive(closing), sys.getsizeof(closing))

kept = []
sys.set_asyncgen_hooks(lambda g: print("first", g.__name__), kept.append)
print(type(sys.get_asyncgen_hooks()).__name__, sys.get_asyncgen_hooks().finalizer == kept.append)
print(drive(counter().__anext__()), len(kept), drive(kept.pop().aclose()))
sys.set_asyncgen_hooks(firstiter=None, finalizer=None)
print(tuple(sys.get_asyncgen_hooks()))


class Bad:
    def __aiter__(self): return self
    def __anext__(self): return 5
    def __aenter__(self): return 6
    def __aexit__(self, *details): pass


class Ordinary:
    def __enter__(self): pass
    def __exit__(self, *details): pass


async def looping(source):
    async for _ in source: pass


async def entering(manager):
    async with manager: pass


async def awaiting(what):
    return await what


for coroutine in looping(Bad()), looping([]), entering(Bad()), entering(Ordinary()), awaiting(4):
    print(drive(coroutine))
first = awaiting(Pause())
first.send(None)
print(drive(awaiting(first)), type(first.cr_await).__name__, drive(first.__await__()), drive(first))
if sys.version_info >= (3, 10):
    numbers = stubborn()
    print(aiter(numbers) is numbers, [drive(anext(numbers, "none")) for _ in range(3)], drive(anext(numbers)))
