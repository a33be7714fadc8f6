import asyncio
import contextlib
import contextvars
import gc
import sys
import weakref

request = contextvars.ContextVar("request", default=None)


class Payload:
    pass


async def after(delay, value):
    try:
        await asyncio.sleep(delay)
    except asyncio.CancelledError:
        print("cancelled", value)
        raise
    if isinstance(value, Exception):
        raise value
    return value


async def queues_and_locks():
    jobs, lock, event, limit = asyncio.Queue(2), asyncio.Lock(), asyncio.Event(), asyncio.Semaphore(2)

    async def work(name):
        await event.wait()
        while True:
            job = await jobs.get()
            async with lock:
                await asyncio.sleep(0)
                print(name, job, end="; ")
            jobs.task_done()

    async def limited(number):
        request.set(number)
        async with limit:
            await asyncio.sleep(0)
            return request.get()

    workers = [asyncio.create_task(work(name)) for name in "ab"]
    event.set()
    for number in range(5):
        await jobs.put(number)
    await jobs.join()
    print(jobs, len(asyncio.all_tasks()))
    for each in workers:
        each.cancel()
    print(await asyncio.gather(*workers, return_exceptions=True), await asyncio.gather(*map(limited, range(4))))
    condition, news = asyncio.Condition(), []

    async def listen():
        async with condition:
            return await condition.wait_for(lambda: news)

    listener = asyncio.ensure_future(listen())
    await asyncio.sleep(0)
    async with condition:
        news.append(request.get())
        condition.notify()
    print(await listener)


async def limits():
    print(await asyncio.wait_for(after(0.01, "soon"), 5))
    try:
        await asyncio.wait_for(after(5, "late"), 0.01)
    except asyncio.TimeoutError as error:
        print(type(error), repr(error.__cause__))
    slow, quick = asyncio.create_task(after(0.3, "slow")), asyncio.create_task(after(0.01, "quick"))
    done, pending = await asyncio.wait([slow, quick], return_when=asyncio.FIRST_COMPLETED)
    print(done == {quick}, pending == {slow})
    with contextlib.suppress(asyncio.TimeoutError):
        await asyncio.wait_for(asyncio.shield(slow), 0.01)
    print(await slow, [await each for each in asyncio.as_completed([after(0.1, 2), after(0.01, 1)])])
    both = asyncio.gather(after(5, "one"), after(5, "two"))
    await asyncio.sleep(0)
    both.cancel()
    await asyncio.wait([both])
    print(repr(both.exception()))
    print(await asyncio.get_running_loop().run_in_executor(None, pow, 2, 5))


async def hold(payload, error=None):
    await asyncio.sleep(0 if error else 5)
    raise error


async def lifetimes():
    for error in None, KeyError:
        payload = Payload()
        alive, task = weakref.ref(payload), asyncio.create_task(hold(payload, error))
        del payload
        await asyncio.sleep(0)
        error or task.cancel()
        await asyncio.sleep(0.01)
        print(task.done(), alive() is not None, end=" ")
        with contextlib.suppress(asyncio.CancelledError, KeyError):
            await task
        print(alive() is not None, end=" ")
        del task
        print(alive() is not None)
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(lambda _, context: print(context["message"], repr(context.get("exception"))))
    asyncio.create_task(hold(None, ValueError))
    asyncio.create_task(asyncio.Event().wait())
    await asyncio.sleep(0.01)
    gc.collect()
    payload = Payload()
    alive, timer = weakref.ref(payload), loop.call_later(5, id, payload)
    del payload
    print(alive() is not None, timer.cancel(), alive() is not None)
    future = loop.create_future()
    loop.call_soon(future.set_result, "set")
    print(repr(future), await future, future)


async def scopes():
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(after(0.01, number)) for number in range(3)]
    print([task.result() for task in tasks])
    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(after(5, "sibling"))
            group.create_task(after(0.01, KeyError("k")))
            await asyncio.sleep(5)
    except Exception as errors:
        print(repr(errors), asyncio.current_task().cancelling())
    try:
        async with asyncio.timeout(0.01) as limit:
            await after(5, "inside")
    except TimeoutError:
        print(limit.expired(), await asyncio.to_thread(request.get))


async def ticks():
    try:
        yield 1
        yield 2
    finally:
        await asyncio.sleep(0)
        print("generator closed")


async def leave_things_behind():
    global unfinished
    unfinished = ticks(), asyncio.create_task(after(5, "left over"))
    await unfinished[0].__anext__()
    await asyncio.sleep(0)
    return asyncio.current_task().get_name() if sys.version_info >= (3, 8) else None


for main in queues_and_locks, limits, lifetimes, leave_things_behind:
    print(asyncio.run(main()))
if sys.version_info >= (3, 11):
    asyncio.run(scopes())
loop = asyncio.new_event_loop()
print(loop.run_until_complete(after(0, "own loop")), loop.is_running(), loop.close(), loop.is_closed())
