import gc
import io
import logging
import sys
import warnings
import weakref


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Payload:
    def __str__(self):
        return "payload"


class Keeper(logging.Handler):
    records = []

    def emit(self, record):
        self.records.append(record)

    def close(self):
        print("closed at exit")


logging.basicConfig(stream=sys.stdout, level="INFO", format="%(levelname)-8s %(name)s %(funcName)s:%(lineno)d %(message)s")
leaf = logging.getLogger("app.db.pool")
print(leaf.parent, {name: type(each).__name__ for name, each in logging.root.manager.loggerDict.items() if "app" in name})
app = logging.getLogger("app")
print(leaf.parent, app.getChild("db") is leaf.parent, leaf.getEffectiveLevel(), list(vars(leaf)))


def serve():
    leaf.debug("hidden")
    leaf.info("%s of %d", "one", 2)
    logging.warning("%(key)s", {"key": "mapped"})
    app.log(25, "between")


serve()
text = io.StringIO()
handler = logging.StreamHandler(text)
handler.setFormatter(logging.Formatter("{levelname}|{user}|{message}", style="{"))
handler.addFilter(lambda record: "secret" not in record.msg)
app.addHandler(handler)
app.propagate = False
app.setLevel(logging.DEBUG)
logging.LoggerAdapter(leaf, {"user": "ann"}).debug("adapted")
leaf.error("secret", extra={"user": "bob"})
print(text.getvalue(), handler, app.handlers == [handler], logging.getLevelName(25), logging.getLevelName("WARN"))
for action in (lambda: app.setLevel("loud"), lambda: logging.getLogger(5), lambda: app.info("x", extra={"name": 1}),
               lambda: logging.Formatter(style="?"), lambda: logging.Formatter("plain")._fmt,
               lambda: logging.Formatter("%(absent)s").format(logging.makeLogRecord({}))):
    attempt(action)
dropped = weakref.ref(handler)
app.removeHandler(handler)
del handler
print(dropped())

app.addHandler(Keeper())


def fail(payload):
    try:
        {}["missing"]
    except KeyError:
        app.exception("failed on %s", "it")


payload = Payload()
alive = weakref.ref(payload)
fail(payload)
del payload
gc.collect()
print(alive() is not None, list(vars(Keeper.records[0])), Keeper.records[0].getMessage())
lines = logging.Formatter().format(Keeper.records.pop()).splitlines()
print(alive() is not None, lines[:2], lines[-1])
logging.disable(logging.ERROR)
print(app.isEnabledFor(logging.ERROR), app.isEnabledFor(logging.CRITICAL))


def old():
    warnings.warn("going away", DeprecationWarning, stacklevel=2)


with warnings.catch_warnings(record=True) as caught:
    for _ in range(2):
        old()
    warnings.simplefilter("always")
    warnings.filterwarnings("ignore", "QUIET")
    for message in "loud", "loud", "quiet one":
        warnings.warn(message)
    warnings.simplefilter("error", UserWarning)
    attempt(lambda: warnings.warn("raised"))
print([(each.category.__name__, str(each.message), each.lineno) for each in caught], len(warnings.filters))
