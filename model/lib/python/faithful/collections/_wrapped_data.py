"""Reaching the `data` of a UserDict or a UserList."""
# CPython makes no calls for this
WRAPPERS = []


def contents(value: object) -> object:
    return value.data if any([wrapper in type(value).__mro__ for wrapper in WRAPPERS]) else value


def as_list(value: object) -> list:
    value = contents(value)
    return value if isinstance(value, list) else list(value)


def shallow_copy(self: object) -> object:
    copy = self.__class__.__new__(self.__class__)
    copy.__dict__.update(self.__dict__)
    copy.__dict__["data"] = self.data.copy()
    return copy
