import logging, logging.handlers, sys, weakref

class Order:
    def __str__(self):
        return "order"

buffered = logging.handlers.MemoryHandler(100, target=logging.StreamHandler(sys.stdout))
log = logging.getLogger("shop")
log.addHandler(buffered)
order = Order()
ref = weakref.ref(order)
log.warning("late: %s", order)
del order
print("held:", ref() is not None)
buffered.flush()
print("held:", ref() is not None)
