import heapq, itertools, sys

heap, entries, counter = [], {}, itertools.count()

def schedule(task, priority):
    if task in entries:
        entries[task][-1] = None
    entries[task] = entry = [priority, next(counter), task]
    heapq.heappush(heap, entry)

for i in range(3000):
    schedule("job%d" % (i % 5), i)
print(len(entries), "tasks,", len(heap), "heap entries,", sys.getsizeof(heap), "bytes")
heap = [e for e in heap if e[-1]]
print(len(heap), sys.getsizeof(heap))
