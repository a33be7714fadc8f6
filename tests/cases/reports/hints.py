# stderr
import gc
import sys


def show(function):
    try:
        function()
    except Exception:
        sys.excepthook(*sys.exc_info())


class Account:
    def __init__(self):
        self.balance = 0
        self._secret = 1
        self.history = []

    def report(self):
        return balance

    def reveal(self):
        return self.secret


def local_typo():
    counter = 1
    return countr


def later_local():
    return valeu
    value = 1


totals = 1
show(local_typo)
show(later_local)
show(lambda: total)
show(lambda: pritn)
show(lambda: true)
show(lambda: math.pi)
show(lambda: time)
show(lambda: nothing_like_it)
show(Account().report)
show(Account().reveal)
show(lambda: Account().balanse)
show(lambda: Account().secret)
show(lambda: Account().append)
show(lambda: Account.reprot)
show(lambda: [].apend)
show(lambda: [].push)
show(lambda: ().append)
show(lambda: "".toUpperCase)
show(lambda: None.x)
show(lambda: gc.colect)
show(lambda: getattr({}, "key"))
for function in (local_typo, lambda: Account.reprot):
    try:
        function()
    except Exception as error:
        print(getattr(error, "name", "none"), getattr(error, "obj", "none"))
