from array import array
import random, tracemalloc

def measure(factory):
    rng = random.Random(1)
    tracemalloc.start()
    data = factory(rng.random() for _ in range(20000))
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return round(size / len(data))

print("list ", measure(list), "bytes per sample")
print("array", measure(lambda it: array("d", it)), "bytes per sample")
