import sys

failures = []
for n in range(5):
    blob = b"a" * 50000 + b"\xff"
    try:
        blob.decode("utf-8")
    except UnicodeDecodeError as exc:
        failures.append(exc)
print(failures[0].reason, failures[0].start)
print("exceptions:", sum(map(sys.getsizeof, failures)))
print("hidden input:", sum(len(e.object) for e in failures))
