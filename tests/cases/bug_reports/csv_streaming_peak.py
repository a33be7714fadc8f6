import csv, tempfile, tracemalloc

def peak(f, load):
    f.seek(0)
    tracemalloc.start()
    total = sum(int(r[1]) for r in load(csv.reader(f)))
    result = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print("total", total)
    return result

with tempfile.TemporaryFile("w+", newline="") as f:
    csv.writer(f).writerows(("sensor%d" % i, i) for i in range(6000))
    print("list needs 5x more:", peak(f, list) > 5 * peak(f, iter))
