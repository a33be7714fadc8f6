# python: 2.6+
from __future__ import print_function
import os, shutil, sys, tempfile

FILES = {
    "plain.py": '"Its doc."\r\nprint("running", __name__)\r\nx = [1]\r\n_y = 2\r\ndef f():\r\n    return x\r\n',
    "listed.py": "__all__ = ['_a', 'b']\n_a = b = c = 1",
    "lazy.py": "def __getattr__(name):\n    if name == 'magic':\n        return 7\n    raise AttributeError(name)",
    "first.py": "import second\nx = 1", "second.py": "from first import x",
    "third.py": "import fourth\nx = 1", "fourth.py": "import third\nthird.x",
    "fails.py": "1 // 0", "bad.py": "def",
    "pack/__init__.py": "__all__ = ['one']\nv = 0",
    "pack/one.py": "from . import two, v\nfrom .two import n",
    "pack/two.py": "n = 2",
    "pack/near.py": "import two",
    "pack/up.py": "from .. import x",
    "pack/needy.py": "import pack.absent",
    "pack/deep/__init__.py": "from ..two import n as m",
    "spread/m.py": "n = 5",
}
STEPS = """import plain; import plain; print(plain, plain.__doc__, plain.f() is plain.x, sorted(vars(plain)))
print(list(vars(plain)), sys.getsizeof(vars(plain)), repr(plain.__package__), plain.f.__module__, plain.__file__)
from plain import *; print(x, "_y" in globals())
from listed import *; print(_a, b, "c" in globals())
from plain import z
plain.z
import plain.z
from lazy import magic; print(magic)
import first
import third
import fails
print("fails" in sys.modules, "first" in sys.modules)
import bad
from pack import *; print(one.n, one.v, one.__name__)
import pack.deep as d; print(d.m, d.__path__)
import pack.near; print(pack.near.two.n)
import pack.up
from pack import needy
from pack import nothing
import pack.nothing.more
import spread.m; print(spread.m.n)
from . import plain
sys.modules["fake"] = type(sys)("fake"); import fake; print(fake.__name__)
sys.modules["blocked"] = None; import blocked
import importlib; print(importlib.import_module(".two", "pack").n, importlib.import_module("plain") is plain)
from fnmatch import *; print(fnmatch("a", "?"), "os" in vars(plain))"""

folder = tempfile.mkdtemp()
for name, text in FILES.items():
    path = os.path.join(folder, name)
    if not os.path.isdir(os.path.dirname(path)):
        os.makedirs(os.path.dirname(path))
    with open(path, "w") as f:
        f.write(text)
sys.path.insert(0, folder)


class Masked(object):
    def write(self, text):
        sys.__stdout__.write(text.replace(folder, "FOLDER"))


sys.stdout = Masked()
for step in STEPS.splitlines():
    try:
        exec(step)
    except Exception as error:
        print(type(error).__name__, error, isinstance(error, ImportError) and getattr(error, "name", ""))
sys.stdout = sys.__stdout__
shutil.rmtree(folder)
