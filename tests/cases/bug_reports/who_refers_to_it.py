import gc
from collections import deque

class Token:
    pass

def main():
    t = Token()
    history = deque([t], maxlen=5)
    by_name = {"t": t}
    pair = (t, 1)
    print(sorted(type(r).__name__ for r in gc.get_referrers(t)))
    history.clear()
    del by_name, pair
    print(sorted(type(r).__name__ for r in gc.get_referrers(t)))

main()
