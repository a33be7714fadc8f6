"""Copying, moving and removing files."""
import os
from posixpath import basename, exists, isdir, join, samefile

import _rules
from _options import refuse_options

COPY_BUFSIZE = _rules.get("copied_block_bytes")
_SETTINGS = ("COPY_BUFSIZE",)


def copyfileobj(fsrc: object, fdst: object, length: int = 0) -> None:
    while block := fsrc.read(length or COPY_BUFSIZE):
        fdst.write(block)


def _result(path: object) -> object:
    return path if _rules.get("has_path_protocol") else None


def copyfile(src: object, dst: object, *, follow_symlinks: bool = True) -> object:
    if exists(src) and exists(dst) and samefile(src, dst):
        _rules.unsupported("copying a file onto itself")
    with open(src, "rb") as source, open(dst, "wb") as target:
        copyfileobj(source, target)
    return _result(dst)


def _inside(path: object, source: object) -> object:
    return join(path, basename(source)) if isdir(path) else path


def copy(src: object, dst: object, *, follow_symlinks: bool = True) -> object:
    return copyfile(src, _inside(dst, src))


copy2 = copy


def move(src: object, dst: object, **options: object) -> object:
    target = _inside(dst, src)
    refuse_options("shutil.move", options or not exists(src) or (target is not dst and exists(target)))
    os.rename(src, target)
    return _result(target)


def rmtree(path: object, ignore_errors: bool = False, *handler: object, **options: object) -> None:
    refuse_options("shutil.rmtree", handler or options)
    if ignore_errors and not isdir(path):
        return
    for name in os._list_in_any_order(path):
        (rmtree if isdir(join(path, name)) else os.remove)(join(path, name))
    os.rmdir(path)
