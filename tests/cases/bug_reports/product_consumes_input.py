from itertools import product
import tracemalloc

def numbers(n):
    for i in range(n):
        yield float(i)
    print("input exhausted")

tracemalloc.start()
pairs = product(numbers(20000), "ab")
print("lazy?", tracemalloc.get_traced_memory()[0] < 10000)
print(next(pairs))
del pairs
print("released?", tracemalloc.get_traced_memory()[0] < 50000)
