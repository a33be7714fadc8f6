import asyncio, gc, weakref

class Chunk: pass
chunks = weakref.WeakSet()

async def download():
    chunk = Chunk()
    chunks.add(chunk)
    await asyncio.sleep(100)

async def main():
    task = asyncio.create_task(download())
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    print("cancelled", task.cancelled(), "chunks", len(chunks))
    del task
    await asyncio.sleep(0)
    gc.collect()
    print("chunks", len(chunks))

asyncio.run(main())
