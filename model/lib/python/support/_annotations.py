"""What the modules that read annotations share."""
# CPython makes no calls for this.
import sys

from _frames import compile_program

VALUE, FAKE_GLOBALS, FORWARD_REFERENCES, TEXT = 1, 2, 3, 4


def globals_of(module_name: str, otherwise: dict = None) -> dict:
    module = __import__("__main__") if module_name == "__main__" else sys.modules.get(module_name)
    return getattr(module, "__dict__", otherwise)


def compile_hint(text: str, may_be_starred: bool = True) -> object:
    return compile_program("(%s,)[0]" % text if may_be_starred and text.lstrip().startswith("*") else text, True)


def compile_reference(text: str, may_be_starred: bool = True) -> object:
    try:
        return compile_hint(text, may_be_starred)
    except SyntaxError:
        raise SyntaxError("Forward reference must be an expression -- got %r" % (text,))


def spell_class(cls: type) -> str:
    return cls.__qualname__ if cls.__module__ == "builtins" else "%s.%s" % (cls.__module__, cls.__qualname__)


def _wrapped_by(obj: object) -> object:
    functools = sys.modules.get("functools")
    return getattr(obj, "__wrapped__", obj.func if functools and isinstance(obj, functools.partial) else obj)


def _scopes_of(obj: object) -> tuple:
    """The globals and the locals in which its annotations were written. Either may be None."""
    if isinstance(obj, type(sys)):
        return obj.__dict__, None
    passed = [obj]
    while not any([_wrapped_by(passed[-1]) is each for each in passed]):
        passed.append(_wrapped_by(passed[-1]))
    outer = globals_of(obj.__module__) if isinstance(obj, type) else getattr(obj, "__globals__", None)
    return getattr(passed[-1], "__globals__", outer), dict(vars(obj)) if isinstance(obj, type) else None


def evaluate_texts(obj: object, annotations: dict, outer: dict, inner: dict) -> dict:
    """What `eval_str=True` does."""
    own_outer, own_inner = _scopes_of(obj)
    outer, inner = own_outer if outer is None else outer, own_inner if inner is None else inner
    parameters = {each.__name__: each for each in getattr(obj, "__type_params__", ())}
    inner = {**parameters, **(inner or {})} if parameters else inner
    return {name: eval(compile_hint(hint), {} if outer is None else outer, inner) if isinstance(hint, str) else hint
            for name, hint in annotations.items()}
