import functools
import gc
import queue
import sys
import threading
import time
import weakref


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Payload:
    pass


def run(target, *args):
    thread = threading.Thread(target=target, args=args)
    thread.start()
    thread.join()
    return thread


finished = run(lambda: print(threading.current_thread().name, threading.active_count()))
print(finished.is_alive(), threading.Thread(name="idle", daemon=True), threading.main_thread().name)
for action in finished.start, threading.Thread().join, threading.current_thread().join, threading.Lock().release, \
        threading.RLock().release, threading.Condition().notify, threading.BoundedSemaphore().release:
    attempt(action)

# A worker that waits between jobs keeps the last one alive.
jobs = queue.Queue()


def serve():
    while True:
        job = jobs.get()
        jobs.task_done()
        if job is None:
            return


worker = threading.Thread(target=functools.partial(serve))
worker.start()
payload = Payload()
alive = weakref.ref(payload)
jobs.put(payload)
del payload
jobs.join()
gc.collect()
print(alive() is not None, worker.is_alive())
jobs.put(None)
worker.join()
print(alive() is not None)


# Each thread has its own attributes, and they die with it.
class Session(threading.local):
    def __init__(self, label):
        self.label = label


session, plain, ready, leave, seen = Session("new"), threading.local(), threading.Event(), threading.Event(), []
session.label = plain.label = "main"


def borrow():
    attempt(lambda: plain.label)
    plain.payload = Payload()
    seen.extend([weakref.ref(plain.payload), session.label])
    try:
        raise KeyError("inside")
    except KeyError:
        ready.set()
        leave.wait()
        seen.append(sys.exc_info()[0])


borrower = threading.Thread(target=borrow)
borrower.start()
ready.wait()
print(seen[0]() is not None, vars(plain), session.label, sys.exc_info()[0])
leave.set()
borrower.join()
print(seen[0]() is not None, seen[1:])

lock, order = threading.Lock(), []


def wait_for_lock():
    order.append(lock.acquire(timeout=0.01))
    ready.set()
    with lock:
        order.append("got it")


ready.clear()
with lock:
    waiter = threading.Thread(target=wait_for_lock)
    waiter.start()
    ready.wait()
    order.append("still mine")
waiter.join()
print(order, lock.locked())

total, barrier = 0, threading.Barrier(4, action=lambda: print("all here"))


def add():
    global total
    barrier.wait()
    for _ in range(3):
        with lock:
            before = total
            time.sleep(0.001)
            total = before + 1


adders = [threading.Thread(target=add) for _ in range(4)]
for each in adders:
    each.start()
for each in adders:
    each.join()
print(total)

small, received = queue.Queue(1), []
producer = threading.Thread(target=lambda: [small.put(number) for number in range(4)])
producer.start()
print([small.get() for _ in range(4)])
producer.join()
attempt(lambda: small.get(timeout=0.01))
attempt(small.get_nowait)

condition = threading.Condition()


class Consumer(threading.Thread):
    def run(self):
        with condition:
            print(condition.wait_for(lambda: received))


consumer = Consumer()
consumer.start()
with condition:
    received.append("news")
    condition.notify_all()
consumer.join()

timer = threading.Timer(60, print, ["never"])
timer.start()
timer.cancel()
timer.join()
threading.Thread(target=threading.Event().wait, daemon=True).start()
threading.Timer(0.2, print, ["after the main thread's last line"]).start()
print("last line")
