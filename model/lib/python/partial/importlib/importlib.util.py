"""Finding a module without importing it, and loading one from a path."""
import sys
from os import fspath

import _importing
import _rules
import posixpath
from _options import refuse_options


class SourceFileLoader(object):
    __module__ = "_frozen_importlib_external"

    def __init__(self, fullname: str, path: str) -> None:
        self.name, self.path = fullname, path

    def exec_module(self, module: object) -> None:
        _importing.execute(module, self.path)


class ModuleSpec(object):
    __module__ = "_frozen_importlib"

    def __init__(self, name: str, loader: object, *, origin: str = None) -> None:
        self.name, self.loader, self.origin = name, loader, origin

    def __repr__(self) -> str:
        _rules.unsupported("the repr of a ModuleSpec")


def spec_from_file_location(name: str, location: object, **options: object) -> ModuleSpec:
    path = fspath(location)
    refuse_options("spec_from_file_location", options or not path.endswith(".py") or path.endswith("__init__.py"))
    path = posixpath._from_root(path) if _rules.get("module_paths_are_absolute") else path
    return ModuleSpec(name, SourceFileLoader(name, path), origin=path)


def find_spec(name: str, package: str = None) -> ModuleSpec:
    refuse_options("find_spec", "." in name)
    path = _importing.locate(name)
    if isinstance(path, str) and not path.endswith("__init__.py"):
        return spec_from_file_location(name, path)
    if not path and name not in sys.modules:
        return None
    unknown = _rules.placeholder("where the module %s comes from" % name)
    return ModuleSpec(name, unknown, origin=unknown)


def module_from_spec(spec: ModuleSpec) -> object:
    module = _importing.prepare(spec.name, spec.loader.path)
    module.__loader__, module.__spec__ = spec.loader, spec
    return module
