"""What differs on a Mac, on an ARM server and on Windows."""

from harness import SharedDaemonTest

PLATFORMS = ("linux64", "arm64", "macos", "win64")


class Platforms(SharedDaemonTest):
    def doubted_on(self, expression: str) -> list[str]:
        replies = {platform: self.daemon.post("/run", code=f"import math; {expression}", python=f"3.12-{platform}")
                   for platform in PLATFORMS}
        return [name for name, reply in replies.items() if [each["code"] for each in reply["caveats"]] == ["rounding"]]

    def test_a_mac(self) -> None:
        code = "import sys, platform; print('%s %s %d' % (sys.platform, platform.system(), sys.maxunicode))"
        self.assertEqual(self.daemon.post("/run", code=code, python="2.7-mac")["stdout"], "darwin Darwin 65535\n")

    def test_windows(self) -> None:
        code = "import sys; sys.setrecursionlimit(5000); print(hasattr(sys, 'abiflags'))"
        replies = [self.daemon.post("/run", code=code, python=python) for python in ("3.9-win", "3.12-win", "3.9")]
        self.assertEqual([(reply["stdout"], [each["code"] for each in reply["caveats"]]) for reply in replies],
                         [("False\n", ["recursion_depth"]), ("False\n", []), ("True\n", [])])

    def test_last_digits_that_depend_on_the_platform_have_a_caveat(self) -> None:
        for expression in ("math.erf(.3)", "math.log(10)", "math.atan2(1, 2)", "2 ** .5", "abs(1 + 2j)", "2j ** .3"):
            self.assertEqual(self.doubted_on(expression), ["arm64", "macos", "win64"], expression)
        for expression in ("(.1 + .2j) * (.3 + .7j)", "(.1 + .2j) / (.3 + .7j)"):
            self.assertEqual(self.doubted_on(expression), ["arm64", "macos"], expression)
        self.assertEqual(self.doubted_on("math.sqrt(2), 2.0 ** 3, .1 * 3, math.fmod(5, .3), (1 + 2j) * (3 + 4j)"), [])
