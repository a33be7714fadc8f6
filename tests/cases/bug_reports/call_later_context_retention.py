import asyncio, contextvars, weakref

current = contextvars.ContextVar("current")

class Request: pass

async def handle():
    req = Request()
    current.set(req)
    return weakref.ref(req), asyncio.get_running_loop().call_later(3600, print, "timeout")

async def main():
    ref, timer = await asyncio.create_task(handle())
    await asyncio.sleep(0)
    print("with timer:", ref() is not None)
    timer.cancel()
    print("cancelled:", ref() is not None)
    del timer
    await asyncio.sleep(0)
    print("dropped:", ref() is not None)

asyncio.run(main())
