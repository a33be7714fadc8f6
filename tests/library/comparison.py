"""Runs a sample on pymemd, and judges each aspect of it against the record."""

from dataclasses import dataclass, field

from harness import Daemon
from samples import Fields, Sample, fields_in

FIELDS = {"objects": ("kind", "size", "referents", "attributes"), "garbage": ("garbage",), "depth": ("depth",),
          "temporaries": ("traced",)}
# A caveat excuses an aspect only if its text speaks of it.
CLAIMS = {"objects": ("objects may have other sizes", "size of this kind of object", "generator's size"),
          "garbage": ("other garbage", "real count includes internal parts"),
          "depth": ("reach another depth",),
          "temporaries": ("by any amount", "leaves out")}
# What the caveat `traced_total` allows.
TRACED_BYTES, TRACED_SHARE = 2000, 0.02


@dataclass
class Comparison:
    sample: Sample
    python: str
    outcomes: dict[str, str] = field(default_factory=dict)  # by aspect: exact, doubted (exact all the same), flagged...
    details: dict[str, str] = field(default_factory=dict)  # ...wrong or refused


def agrees(name: str, real: str, ours: str) -> bool:
    if name != "traced":
        return real == ours
    pairs = zip(map(int, real.split()), map(int, ours.split()))
    return all(abs(want - got) <= TRACED_BYTES + TRACED_SHARE * want for want, got in pairs)


def is_overstated(real: Fields, ours: Fields) -> bool:
    """Which a caveat about what pymemd leaves out does not excuse."""
    pairs = zip(map(int, real["traced"].split()), map(int, ours["traced"].split()))
    return any(got - want > TRACED_BYTES + TRACED_SHARE * want for want, got in pairs)


def compare(daemon: Daemon, sample: Sample, python: str, real: Fields) -> Comparison:
    reply = daemon.post("/run", code=sample.program(), python=python)
    ours = fields_in(reply["stdout"]) if reply.status == 200 else {}
    if not ours:
        detail = str(reply["exceptions"] if reply.status == 200 else reply["detail"])
        return Comparison(sample, python, {"all": "refused" if reply.status == 422 else "wrong"}, {"all": detail})
    comparison = Comparison(sample, python)
    for aspect, names in FIELDS.items():
        differences = [f"{name}: real [{real[name]}], ours [{ours[name]}]"
                       for name in names if not agrees(name, real[name], ours[name])]
        warned = any(claim in caveat["text"] for caveat in reply["caveats"] for claim in CLAIMS[aspect])
        if aspect == "temporaries" and differences and is_overstated(real, ours):
            warned = any("may differ by any amount" in caveat["text"] for caveat in reply["caveats"])
        outcomes = ("flagged", "wrong") if differences else ("doubted", "exact")
        comparison.outcomes[aspect] = outcomes[not warned]
        comparison.details[aspect] = "; ".join(differences)
    return comparison
