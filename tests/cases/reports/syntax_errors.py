import sys

MISTAKES = r'''
x = = 2
if x = 1:\n    pass
if x\n    pass
for i in range(3)\n    pass
def f()\n    pass
def f:\n    pass
class A\n    pass
while True print(1)
else:\n    pass
if x:\npass
def f():\nreturn 1
class A:\n\nx = 1
x = 1\n  y = 2
if x:\n    a\n  b
if x:\n\ta\n        b
print "hello"
print x, y
exec "code"
print("a"
x = [1, 2\ny = 3
x = (1, 2]
x = 1)
x = "abc
x = """abc\ndef
x = [1 2]
f(a b)
f(a, "b" c)
{1: 2 3: 4}
{1: 2, 3}
{1:}
1 = x
f() = 1
x + 1 = 2
"a" = 1
None = 1
True = 1
a, f() = 1, 2
f() += 1
(a, b) += 1
del f()
del 1
for 1 in x: pass
with a as f(): pass
return 1
yield 1
break
continue
await x
def f():\n    await x
def f(a, a): pass
def f(a=1, b): pass
def f(*): pass
def f(**k, a): pass
f(a=1, b)
f(a=1, a=2)
f(**a, b)
f(**a, *b)
f(a.b=1)
f(x for x in y, 1)
f(a=)
lambda: x = 1
x = 1 if y
x = 09
x = 1_
x = 1a
x = 0x
x = 0b2
x = 1.2.3
x = $
x = a ? b : c
x = “a”
x = a && b
x++
x = 1 +
x = 1 \ 2
import
import a from b
from a import
from a import b,
def f():\n    from a import *
nonlocal x
def f():\n    nonlocal x
def f(x):\n    global x
def f():\n    x = 1\n    global x
try:\n    pass\nx = 1
try:\n    pass\nexcept A, B as e:\n    pass
try:\n    pass\nexcept:\n    pass\nexcept A:\n    pass
class = 1
x = *a
*a = 1
*a, *b = c
[*a for a in b] = 1
[a, b for a in c]
x := 1
(a.b := 1)
b"é"
"a" b"b"
"\N{nothing}"
"\x1"
f"{"
f"{}"
f"{a!x}"
f"}"
a: int: 1
(a, b): int
if x:\n    pass\nelse if y:\n    pass
whille x:\n    pass
retrun x
raise A, "b"
x = 1 <> 2
@\ndef f(): pass
from __future__ import nothing
x = 1\nfrom __future__ import division
'''
for mistake in MISTAKES.strip().split("\n"):
    try:
        compile(mistake.replace("\\n", "\n").replace("\\t", "\t") + "\n", "mistake", "exec")
        print(mistake, "compiles")
    except SyntaxError as error:
        print(mistake, "|", type(error).__name__, error.msg)
        if sys.version_info >= (3, 10) and not mistake.startswith(('f"', "from __future__ import n")):
            print(error.lineno, error.offset, error.end_lineno, error.end_offset, repr(error.text), error)
