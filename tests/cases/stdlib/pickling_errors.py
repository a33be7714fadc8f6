import copyreg
import pickle
import sys


class Reduced:
    def __init__(self, result):
        self.result = result

    def __reduce__(self):
        return self.result


class Twice:
    pass


def local():
    class Local:
        pass
    return Local()


def show(action, argument):
    try:
        print(action(argument))
    except Exception as error:
        print(type(error).__name__, error, getattr(error, "__notes__", ""))


first = Twice()


class Twice:
    pass


holder = Twice()
holder.field = [{"key": (1, (each for each in ()))}]
for value in [local(), first, holder, {frozenset([sys])}, {}.keys(), memoryview(b""), property()]:
    show(pickle.dumps, value)
for result in [1, (1,), (1, ()), (len, 1), (len, (), None, 1), (dict, (), None, None, iter([1])), (len, (sys,)),
               (copyreg.__newobj__, ()), (copyreg.__newobj__, (1,)), (copyreg.__newobj__, (Twice,))]:
    show(pickle.dumps, Reduced(result))
show(lambda protocol: pickle.dumps(1, protocol), 9)
for data in [b"", b"\x80\x04", b"\x80\x09", b"not a pickle", b"\xff", b"K", b".", b"h\1.", b"cnowhere\nname\n.", "text",
             b"t.", b"(.", b"S'a'\n.", b"U\1\xe9.", b"K\1K\1b.", b"Pa\n.", b"}(K\1u.", pickle.dumps(list(range(9)))[:-3]]:
    show(pickle.loads, data)
show(pickle.load, 1)
