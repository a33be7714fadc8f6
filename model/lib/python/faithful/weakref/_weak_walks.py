"""Walking a weak container while its entries may die."""
# CPython makes no calls for this
import _rules
from _weakref import ref

GUARDS = _rules.get("weak_containers_guard_iteration")


def add_guard_attributes(container: object) -> None:
    if GUARDS:
        container._pending_removals = []
        container._iterating = set()


def remover(container: object, remove: object) -> object:
    """A callback that does not keep the container alive. While a walk is on, it only notes what has died."""
    owner = ref(container)

    def callback(reference: ref) -> None:
        alive = owner()
        if alive is None:
            return
        if GUARDS and alive._iterating:
            alive._pending_removals.append(reference)
        else:
            remove(alive.data, reference)

    return callback


def remove_value(data: dict, reference: ref) -> None:
    if data.get(reference.key) is reference:
        del data[reference.key]


def remove_key(data: dict, reference: ref) -> None:
    data.pop(reference, None)


def settle(container: object, remove: object) -> None:
    while GUARDS and container._pending_removals:
        remove(container.data, container._pending_removals.pop())


def living(container: object) -> int:
    return len(container.data) - (len(container._pending_removals) if GUARDS else 0)


def walk(container: object, view: object, remove: object) -> object:
    """The items of view(container.data), or where there is no guard, those of a copy."""
    return _guarded(container, view, remove) if GUARDS else view(container.data.copy())


def _guarded(container: object, view: object, remove: object) -> object:
    mark = object()
    container._iterating.add(mark)
    try:
        yield from view(container.data)
    finally:
        container._iterating.remove(mark)
        if not container._iterating:
            settle(container, remove)


def is_held(container: object, item: object) -> bool:
    try:
        reference = ref(item)
    except TypeError:
        return False
    return reference in container.data
