import array
import datetime as dt
from sys import getsizeof

start = dt.date(2001, 1, 1)
days = [start + dt.timedelta(n) for n in range(3650)]
as_text = [d.isoformat() for d in days]
packed = array.array("i", (d.toordinal() for d in days))
for name, seq in [("date", days), ("str", as_text)]:
    print(name, getsizeof(seq) + sum(getsizeof(x) for x in seq))
print("array", getsizeof(packed))
