"""The arithmetic of Counter."""
# CPython makes no calls for this


def combined(result: dict, first: dict, second: dict, combine: object, with_second: bool = True) -> dict:
    """Fills `result` with the positive outcomes, in the order of `first` and then of `second`."""
    for element, count in first.items():
        _keep(result, element, combine(count, second[element]))
    for element, count in second.items() if with_second else ():
        if element not in first:
            _keep(result, element, combine(0, count))
    return result


def _keep(result: dict, element: object, count: object) -> None:
    if count > 0:
        result[element] = count


def combine_in_place(first: dict, second: dict, combine: object) -> None:
    for element, count in second.items():
        first[element] = combine(first[element], count)


def distance(mine: int, theirs: int) -> int:
    return abs(mine - theirs)
