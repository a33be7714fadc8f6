# The system refuses such a block. mimalloc would get it, and fill the machine's memory.
# not: 3.13t 3.14t 3.11-linux32
for item in ([None], "a"):
    try: item * 10 ** 13
    except MemoryError: print("MemoryError")
