import copy
import logging.handlers
import queue
import sys
import threading
import weakref


class Payload:
    def __str__(self):
        return "payload"


log, shown = logging.getLogger("app"), logging.StreamHandler(sys.stdout)
records = queue.Queue()
listener = logging.handlers.QueueListener(records, shown)
for handler in logging.handlers.MemoryHandler(3, target=shown), logging.handlers.QueueHandler(records):
    log.handlers = [handler]
    payload = Payload()
    alive = weakref.ref(payload)
    log.warning("first %s", payload)
    del payload
    print(alive() is not None)
    log.error("second")
    print(alive() is not None)
listener.start()
listener.stop()

for shared in threading.Lock(), threading.RLock(), threading.local(), records, shown:
    try:
        copy.deepcopy(shared)
    except TypeError as error:
        print(error)
print(copy.deepcopy(log) is log)
