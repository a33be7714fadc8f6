# stderr
number = 1
print(number is 1, () is not number, number is None, number is -1, number is [])
pattern = "\d\w" + """
\q"""


def mistakes():
    assert (number, "always true")
    [(1, 2) (3, 4)]
    [[1, 2] [3, 4]], 1[0], {1}[0], "a"["b"], "a"[0], "a"[1:], {}[()]
    for _ in "a":
        try:
            pass
        finally:
            for _ in "b":
                break
            return


async def forgotten():
    pass


forgotten()
