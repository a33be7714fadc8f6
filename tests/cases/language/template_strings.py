# python: 3.14+
import sys
from string.templatelib import Interpolation, Template, convert

name, width, items = "Ada", 5, [1]
made = t"Hello {name!r:>{width}} and { items[0] + 1 }{name = }" t'!'
print(made, made.values, type(made), sys.getsizeof(made), sys.getsizeof(made.interpolations[0]))
print(list(made), list(t""), t"a" + t"b{1}" + t"{2}c", rt"\n{name}".strings, t"{{x}}".strings)
print(sys.getrefcount(items), t"{items}".values[0] is items, made == made, t"a" == t"a")
print(Template("a", "b", Interpolation(1, "one"), Interpolation(2, "two", "s", ">3")), convert("é", "a"))
match made.interpolations[0]:
    case Interpolation(value, expression, conversion, spec):
        print(value, expression, conversion, spec)
for action in (lambda: made + "text", lambda: Template(5), lambda: Interpolation(1, "x", "q"), lambda: len(made),
               lambda: setattr(made, "strings", ()), lambda: eval("t'a' 'b'"), lambda: eval("t'a' f'b'")):
    try:
        action()
    except (TypeError, ValueError, AttributeError, SyntaxError) as error:
        print(type(error).__name__, getattr(error, "msg", error) if "len" not in str(error) else "")
