# python: 3.10+
import dataclasses
import gc

class Message:
    __slots__ = ()

gc.disable()

@dataclasses.dataclass(slots=True)
class Ping(Message):
    seq: int = 0

print([c.__name__ for c in Message.__subclasses__()])
gc.collect()
print([c.__name__ for c in Message.__subclasses__()])
