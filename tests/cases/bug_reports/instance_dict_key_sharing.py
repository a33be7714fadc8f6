import sys

class User:
    def __init__(self):
        self.name = "n"
        self.email = "e"
        self.age = 3

users = [User() for _ in range(100)]
u = users[-1]
print("shared", sys.getsizeof(vars(u)))
print("plain dict", sys.getsizeof(dict(u.__dict__.items())))
u.__dict__[1] = "odd key"
print("unshared", sys.getsizeof(vars(u)))
print("neighbour", sys.getsizeof(vars(users[-2])))
