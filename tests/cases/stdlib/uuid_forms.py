import copy
import sys
import uuid

known = uuid.UUID("{12345678-9abc-4ef0-9234-56789abcdef0}")
print(repr(known), known.urn, known.hex, known.bytes, known.bytes_le, known.fields, known.time, known.clock_seq)
print(known.variant, known.version, known.is_safe, int(known), hash(known), uuid.NAMESPACE_URL, sys.getsizeof(known))
print(uuid.UUID(bytes=known.bytes) == uuid.UUID(bytes_le=known.bytes_le) == uuid.UUID(fields=known.fields) == known)
print(uuid.UUID(int=0, version=5), uuid.UUID(int=0).version, known <= uuid.NAMESPACE_DNS, copy.deepcopy(known))
print(uuid.uuid4().version, uuid.uuid1(5, 6).fields[3:], len({uuid.uuid4() for _ in range(50)}))
print(uuid.uuid3(uuid.NAMESPACE_DNS, "python.org"), uuid.uuid5(uuid.NAMESPACE_URL, "é"))
for options in [{}, {"hex": "x"}, {"bytes": b"x"}, {"int": -1}, {"int": 0, "version": 9}, {"fields": (0, 0, 0, 256, 0, 0)}]:
    try:
        uuid.UUID(**options)
    except (TypeError, ValueError) as error:
        print(repr(error))
try:
    known.int = 1
except TypeError as error:
    print(error)
