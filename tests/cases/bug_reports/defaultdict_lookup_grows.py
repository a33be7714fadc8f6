from collections import defaultdict
import sys

index = defaultdict(list)
index[7].append("doc1")
print(len(index), sys.getsizeof(index))
hits = 0
for term in range(5000):
    if index[term]:   # only reading!
        hits += 1
print(hits, "hit")
print(len(index), sys.getsizeof(index))
