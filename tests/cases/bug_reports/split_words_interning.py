import sys

text = "to be or not to be that is the question " * 500

def footprint(words):
    unique = {id(w): w for w in words}
    return len(unique), sum(sys.getsizeof(w) for w in unique.values())

print("text", sys.getsizeof(text))
print("split", footprint(text.split()))
pool = {}
print("pooled", footprint([pool.setdefault(w, w) for w in text.split()]))
