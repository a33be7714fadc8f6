import gc

def flatten(tree):
    out = []
    def walk(node):
        if isinstance(node, list):
            for child in node:
                walk(child)
        else:
            out.append(node)
    walk(tree)
    return out

gc.collect()
gc.set_debug(gc.DEBUG_SAVEALL)
print(flatten([1, [2, [3]], 4]))
gc.collect()
gc.set_debug(0)
print(sorted(type(o).__name__ for o in gc.garbage))
