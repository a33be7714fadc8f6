import copy
import gc


class Empty(object):
    pass


original = Empty()
duplicate = copy.copy(original)
print([type(each).__name__ for each in gc.get_referents(original)])
