import builtins
import json
import math
import time

naps = []
real_sleep, time.sleep = time.sleep, naps.append
time.sleep(3)
from time import sleep
sleep(4)
time.sleep = real_sleep
print(naps, time.sleep is real_sleep)

real_dumps = json.dumps
json.dumps = lambda value: real_dumps(value).upper()
print(json.dumps(["a"]), json.loads("[1]"))

math.extra = 5
del math.pi
print(math.extra, hasattr(math, "pi"), "extra" in dir(math), "pi" in dir(math))
try:
    del math.pi
except AttributeError as error:
    print(error)

real_print = print
builtins.print = lambda *values: real_print("said", *values)
builtins.everywhere = 7
print(everywhere)
del builtins.everywhere, builtins.hex
for source in ("everywhere", "hex"):
    try:
        eval(source)
    except NameError as error:
        print(error)
