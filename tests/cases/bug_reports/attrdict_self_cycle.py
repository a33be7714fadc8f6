import gc
import json

class AttrDict(dict):
    def __init__(self, *args, **kwargs):
        super(AttrDict, self).__init__(*args, **kwargs)
        self.__dict__ = self

gc.collect()
gc.disable()
for i in range(50):
    json.loads('{"db": {"port": 1}}', object_hook=AttrDict).db.port
print("left over:", len([o for o in gc.get_objects() if type(o) is AttrDict]))
print("unreachable:", gc.collect())
