"""Prints, as JSON, the names that this interpreter offers. For record_names; runs on 2.6 and later.

It reads, as JSON, the modules that pymemd has, each with the classes that it writes in Python.
"""
import dis
import json
import os
import sys
import types
import warnings

HOMES_OF_TYPES = """builtins __builtin__ exceptions collections _collections array itertools functools _functools
weakref _weakref struct _struct types operator _operator sys _random _io datetime time decimal re _sre typing _typing
string.templatelib _thread thread _csv _hashlib _json _pickle _asyncio _queue _contextvars posix os""".split()
UNLISTED_PACKAGES = "site-packages test tests idlelib lib2to3 turtledemo encodings __pycache__".split()
BOOKKEEPING = "__module__ __doc__ __dict__ __weakref__ __firstlineno__ __static_attributes__".split()


def import_modules(wanted):
    found = {"builtins": sys.modules.get("__builtin__") or sys.modules["builtins"]}
    for name in wanted:
        try:
            __import__(name)
            found[name] = sys.modules[name]
        except ImportError:
            pass
    return found


def module_names(name, module):
    names = dir(module)
    if name == "sys":  # These appear only at the prompt.
        names += ["ps1", "ps2", "last_type", "last_value", "last_traceback"] + ["last_exc"] * hasattr(sys, "monitoring")
    if name == "collections.abc":  # This appears at its first use.
        names += ["ByteString"] * hasattr(module, "ByteString")
    return names


def lazy_types():
    """Types that 2.x leaves out of __subclasses__() until they are first used."""
    import collections
    import itertools
    import weakref

    containers = [[], (), {}, set(), bytearray(), collections.deque(), sys.modules["array"].array("b")]
    containers += [getattr(sys.modules.get("__builtin__"), "xrange", range)(0)]
    samples = [iter(each) for each in containers] + [reversed(containers[index]) for index in (0, 1, 5, 7)]
    samples += containers
    samples += [getattr({}, name)() for name in dir({}) if name.startswith(("iter", "view"))]
    samples += [iter(""), iter(int, 0), itertools.tee("")[0], next(itertools.groupby("a"))[1], sys.stdout]
    samples += [weakref.proxy(lazy_types), weakref.proxy(warnings.catch_warnings), [].__add__, dict.fromkeys]
    samples += [vars(dict)["fromkeys"], list.append, (lambda: samples).__closure__[0]]
    return [type(each) for each in samples] + [each for each in vars(types).values() if isinstance(each, type)]


def c_types():
    found, waiting = [], [object] + lazy_types()
    for each in waiting:
        dir(each)
    while waiting:
        each = waiting.pop()
        if each not in found:
            found.append(each)
            waiting += type.__subclasses__(each)
    found = [each for each in found if str(each.__module__) in HOMES_OF_TYPES and not written_in_python(each)]
    # Where two share a name, the one from the earlier home is kept.
    return sorted(found, key=lambda each: -HOMES_OF_TYPES.index(each.__module__))


def written_in_python(cls):
    has_function = any(isinstance(value, types.FunctionType) for value in vars(cls).values())
    return has_function or type(cls) is not type


def stored_names(function):
    if not hasattr(dis, "get_instructions"):
        return function.__code__.co_names if function.__name__ == "__init__" else ()
    steps = list(dis.get_instructions(function))
    return [step.argval for before, step in zip(steps, steps[1:])
            if step.opname == "STORE_ATTR" and "self" in str(before.argval)]


def class_names(cls):
    """With those of its private bases, which pymemd need not have."""
    owners = [cls] + [base for base in getattr(cls, "__mro__", ())[1:] if base.__name__.startswith("_")]
    members = [item for owner in owners for item in vars(owner).items()]
    stored = [name for _, value in members if isinstance(value, types.FunctionType) for name in stored_names(value)]
    return sorted(set([name for name, _ in members] + stored) - set(BOOKKEEPING))


def library_classes(wanted):
    found = {}
    for module, names in wanted.items():
        family = module.split(".")[0]
        homes = [sys.modules[each] for each in sorted(sys.modules, key=len) if each.split(".")[0] == family]
        for name in names:
            classes = [vars(home)[name] for home in homes if home and hasattr(vars(home).get(name), "__bases__")]
            if classes:
                found[module + "." + name] = class_names(classes[0])
    return found


def inner_names(code):
    """The names that each function under this code object uses, tests and command lines aside."""
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType) and inner.co_name.strip("_") not in ("test", "main", "test_generator"):
            yield inner.co_names
            for names in inner_names(inner):
                yield names


def attributes_read(module, modules):
    """With what its private parts and submodules read. Naming a module and its attribute in a function is enough."""
    family = [each for name, each in list(sys.modules.items())
              if each is module or (name.startswith(module.__name__ + ".") and name not in modules)]
    known = dict((id(each), name) for name, each in modules.items())
    found = set()
    for home in family:
        path = getattr(home, "__file__", "").rstrip("c")
        if not path.endswith(".py"):
            continue
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec")
        for names in inner_names(code):
            owners = [vars(home).get(name, modules.get(name)) for name in names] + [home, modules["builtins"]]
            found.update(known[id(owner)] + "." + name for owner in owners if id(owner) in known for name in names
                         if name in vars(owner) and name[0] != "_" and not isinstance(vars(owner)[name], type(sys)))
    return sorted(found)


def standard_modules(folder, prefix=""):
    for entry in os.listdir(folder):
        path, name = os.path.join(folder, entry), entry.split(".")[0]
        if entry.endswith((".py", ".so")) and "-" not in name and name not in ("__init__", "__main__"):
            yield prefix + name
        elif os.path.exists(os.path.join(path, "__init__.py")):
            yield prefix + name
            if name not in UNLISTED_PACKAGES:
                for inner in standard_modules(path, prefix + name + "."):
                    yield inner


def main():
    warnings.simplefilter("ignore")
    wanted = json.load(sys.stdin)
    modules = import_modules(map(str, wanted))
    folders = [folder for folder in sys.path[1:] if os.path.isdir(folder) and "site-packages" not in folder]
    others = [name for folder in folders for name in standard_modules(folder)]
    others += list(sys.builtin_module_names) + ["os.path"]
    found = c_types()
    json.dump({
        "modules": dict((name, module_names(name, module)) for name, module in modules.items()),
        "exports": dict((name, list(module.__all__)) for name, module in modules.items() if hasattr(module, "__all__")),
        "reads": dict((name, attributes_read(module, modules)) for name, module in modules.items()),
        "classes": library_classes(wanted),
        "types": dict((each.__name__, dir(each)) for each in found),
        "ancestors": dict((each.__name__, [base.__name__ for base in each.__mro__[1:]]) for each in found),
        "other_modules": [name for name in others if name not in modules and name not in ("__builtin__", "__main__")],
        "folders": folders,
    }, sys.stdout)


main()
