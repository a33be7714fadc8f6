import sys

seen = set(range(5000))
def show(what, s):
    print("{:<12}{:>6}{:>9}".format(what, len(s), sys.getsizeof(s)))

show("original", seen)
show("frozen", frozenset(seen))
for n in range(4990):
    seen.discard(n)
show("discarded", seen)
show("copied", seen.copy())
