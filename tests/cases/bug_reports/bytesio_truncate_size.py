import io
import sys

stream = io.BytesIO()
for _ in range(100):
    stream.write(b"x" * 1024)
print("written", sys.getsizeof(stream))
stream.seek(0)
stream.read()
print("read", sys.getsizeof(stream))
stream.truncate(0)
print("truncated", sys.getsizeof(stream))
stream.write(b"!")
print("one byte later", len(stream.getvalue()))
