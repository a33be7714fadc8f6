# python: 3.14+
# not: 3.14t
import sys
def run():
    def function(default=(('ab'[:11]) * 70)):
        pass
    a = (lambda: (('ab'[:11]) * 70))()
    print(sys.getrefcount((('ab'[:11]) * 70)))

run()
