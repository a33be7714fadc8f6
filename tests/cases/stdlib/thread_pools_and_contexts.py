import contextvars
import threading
import weakref
from concurrent.futures import Future, ThreadPoolExecutor, as_completed, wait


class Payload:
    pass


with ThreadPoolExecutor(2, thread_name_prefix="pool") as pool:
    print(list(pool.map(pow, range(5), range(5))))
    futures = {pool.submit(abs, -number): number for number in range(4)}
    print(sorted(futures[each] + each.result() for each in as_completed(futures)))
    failed = pool.submit(int, "x")
    print(type(failed.exception()).__name__, len(wait(futures).done))
    kept = pool.submit(Payload)
    alive = weakref.ref(kept.result())
    print(pool.submit(lambda: threading.current_thread().name).result()[:5])
print(alive() is not None, threading.active_count())
del kept
print(alive() is not None)
try:
    pool.submit(print)
except RuntimeError as error:
    print(error)

gate = threading.Event()
single = ThreadPoolExecutor(1)
first, second = single.submit(gate.wait), single.submit(print, "cancelled")
print(second.cancel(), second.cancelled(), first.done())
gate.set()
print(first.result())
manual = Future()
manual.add_done_callback(lambda future: print("called with", future.result()))
manual.set_result(5)

user = contextvars.ContextVar("user", default="nobody")
token = user.set("ann")
copied = contextvars.copy_context()
copied.run(user.set, "bob")
print(user.get(), copied[user], token.old_value, user.name, single.submit(user.get).result())
user.reset(token)
print(user.get(), user.get("given"), len(copied))
