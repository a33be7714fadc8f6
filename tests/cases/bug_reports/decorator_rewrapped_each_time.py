import functools, gc, types

def traced(func):
    @functools.wraps(func)
    def wrapper(*a):
        return func(*a)
    return wrapper

class Api:
    def __init__(self):
        Api.ping = traced(Api.ping)
    def ping(self):
        return "pong"

for _ in range(80):
    reply = Api().ping()
gc.collect()
print(reply, sum(type(o) is types.FunctionType and o.__name__ == "ping" for o in gc.get_objects()))
