# stderr
import sys
import traceback


class Outer:
    class Failure(Exception):
        pass


def caused():
    try:
        try:
            {}["key"]
        except KeyError as error:
            raise Outer.Failure("two\nlines") from error
    finally:
        raise ValueError


def hidden():
    try:
        1 / 0
    except ZeroDivisionError:
        error = TypeError("with notes")
        error.__notes__ = ["first", "second\nthird"]
        raise error from None


def caught(function):
    try:
        function()
    except Exception as error:
        return error


def grouped():
    many = ExceptionGroup("many", [OSError(number) for number in range(17)])
    raise ExceptionGroup("all", [caught(caused), many, ExceptionGroup("last", [caught(hidden)])])


for error in map(caught, [caused, hidden] + [grouped] * (sys.version_info >= (3, 11))):
    sys.excepthook(type(error), error, error.__traceback__)
    for piece in traceback.format_exception(type(error), error, error.__traceback__):
        print(piece.count("\n"), ascii(piece[-12:]))
    traceback.print_exception(type(error), error, error.__traceback__, limit=-1, chain=False)
    print(traceback.format_exception_only(type(error), error))
    print([frame[1:] for frame in traceback.extract_tb(error.__traceback__)])
    sys.stderr.write("".join(traceback.TracebackException.from_exception(error, limit=1).format()))
