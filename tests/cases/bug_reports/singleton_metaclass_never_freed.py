import gc

class PerKey(type):
    instances = {}
    def __call__(cls, key):
        if key not in cls.instances:
            cls.instances[key] = super().__call__(key)
        return cls.instances[key]

class Client(metaclass=PerKey):
    def __init__(self, key):
        self.key = key
    def __del__(self):
        print("closing", self.key)

print(Client("eu") is Client("eu"), Client("eu") is Client("us"))
gc.collect()
print("clearing")
PerKey.instances.clear()
