class Device:
    def __init__(self, port):
        if port < 0:
            raise ValueError("bad port")
        self.port = port

    def __del__(self):
        print("__del__, port =", getattr(self, "port", "<unset>"))

Device(1)
try:
    Device(-1)
except ValueError as e:
    print("caught", e)
print("after except")
