def attempt(action):
    try:
        print(repr(action()))
    except (TypeError, OverflowError) as error:
        print(type(error).__name__, error)


attempt(lambda: "%s %d" % (1, "two"))
attempt(lambda: "%(key)f" % {"key": None})
attempt(lambda: "%(key)s" % 1)
attempt(lambda: "%*d" % (1.0, 2))
attempt(lambda: b"%f" % b"1")
attempt(lambda: b"%s" % (1,))
attempt(lambda: b"%c" % 256)
attempt(lambda: "a".ljust(10 ** 30))
attempt(lambda: "a\nb".splitlines("yes"))
