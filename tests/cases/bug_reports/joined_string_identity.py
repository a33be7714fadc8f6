import sys

a = "hello"
b = "hel" + "lo"
c = "".join(["hel", "lo"])
print(a is b, a is c, a == c)
print(sys.intern(c) is a)
print(a[:] is a, str(a) is a, a.lower() is a)
word = "banana"
print(word[1] is word[3])
print(word[1:3] is word[3:5])
