import asyncio
import contextlib
import io
import sys


@contextlib.contextmanager
def step(name, error=None):
    print("enter", name)
    try:
        yield name
    finally:
        print("leave", name, sys.exc_info()[0])
        if error:
            raise error


try:
    with contextlib.ExitStack() as stack:
        stack.callback(print, "callback", end="!\n")
        stack.enter_context(step("outer", KeyError("outer")))
        stack.enter_context(step("inner", ValueError("inner")))
        raise IndexError("body")
except KeyError as error:
    print(repr(error.__context__), repr(error.__context__.__context__))

with contextlib.ExitStack() as stack:
    stack.push(lambda *details: print(details[0]) or True)
    stack.enter_context(step("moved"))
    heir = stack.pop_all()
with heir:
    1 / 0
try:
    contextlib.ExitStack().enter_context(1)
except (TypeError, AttributeError) as error:
    print(error)

with contextlib.redirect_stdout(io.StringIO()) as caught, contextlib.redirect_stderr(caught):
    step("decorated")(print)("call", file=sys.stderr)
print(caught.getvalue().split("\n"), isinstance(caught, contextlib.AbstractContextManager))


@contextlib.asynccontextmanager
async def connection(name):
    try:
        yield name
    except KeyError:
        print("swallowed in", name)
    await asyncio.sleep(0)


async def main():
    async with contextlib.AsyncExitStack() as stack:
        print(await stack.enter_async_context(connection("pool")), stack.enter_context(step("plain")))
        stack.push_async_callback(asyncio.sleep, 0)
        raise KeyError


asyncio.run(main())
