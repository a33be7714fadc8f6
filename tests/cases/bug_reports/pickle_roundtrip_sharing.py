import pickle
import sys

row = [1.5] * 100
table = [row, row]
back = pickle.loads(pickle.dumps(table))
print("rows still shared:", back[0] is back[1])
print("float objects before:", len(set(map(id, row))))
print("float objects after:", len(set(map(id, back[0]))))
print(sys.getsizeof(row), sys.getsizeof(back[0]))
