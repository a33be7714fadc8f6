"""Statements whose cost the program chooses, through the size N. test_budget.py and tests/bench/budget.py run them."""

from dataclasses import dataclass

PRELUDE = """\
import sys, gc, itertools, collections, functools, operator, math
def failing(action, *arguments):
    try: action(*arguments)
    except Exception: return
    raise SystemExit('it did not fail')
"""


@dataclass
class Family:
    name: str
    setup: str
    lines: str  # a statement on each
    python: str = "3.14"
    superlinear: bool = False  # once is too much, although work in proportion to N would not be

    def statements(self) -> list[str]:
        return [line.strip() for line in self.lines.strip().splitlines()]

    def program(self, size: int, loop: str, statement: str) -> str:
        return f"{PRELUDE}N = {size}\n{self.setup}\nprint('ready')\n{loop}\n    {statement}\n"


def complete_graph(nodes: int) -> str:
    return f"nodes = [[] for _ in range({nodes})]\nfor node in nodes: node += nodes\n"


FAMILIES = [
    Family("big ints", "sys.set_int_max_str_digits(0); a = (1 << 30 * N) - 12345; b = a - 1; m = -a", """
        a + b
        a - b
        a * 12345
        a // 12345
        a % 12345
        a / b
        a // b
        m >> 1
        m & b
        a == b + 0
        a < b
        hash(a)
        a.bit_count()
        hex(a)
        format(a, '_b')
        a.to_bytes(4 * N, 'big')
        math.gcd(a, b)
        math.log(a)
        math.log2(a)
        math.log10(a)
        a in range(b)
    """),
    Family("powers, division and printing",
           "sys.set_int_max_str_digits(0); a = (1 << 100 * N) - 12345; b = (1 << 50 * N) // 7; c = (1 << N) + 1", """
        7 ** (100 * N)
        pow(3, c, c + 2)
        pow(b, -1, a)
        a * a * a
        divmod(a * 3 << 100 * N, a + b)
        str(a)
        '%d' % a
        format(a, ',')
        int('7' * (50 * N))
        int('z' * (50 * N), 36)
        round(a, -20 * N)
        math.factorial(10 * N)
        math.comb(100 * N, 50 * N)
        math.perm(10 * N)
        math.isqrt(a << 100 * N)
        math.gcd(a, b)
        math.lcm(a, b)
    """, superlinear=True),
    Family("text", "s = 'a' * (4 * N); t = s[1:] + 'a'; w = ' ' * (4 * N); u = '\\u0130\\u03a3' * N; z = '0' * N", """
        'ab' * (4 * N)
        s + u
        s == t
        s < t
        'b' in s
        s.rfind('ab')
        s.count('aa')
        s.startswith(t)
        s.replace('a', '')
        s.replace('', 'b')
        s.partition('b')
        s.split()
        s.rsplit('b')
        s.splitlines()
        w.strip()
        w.split()
        s.isalpha()
        s.isidentifier()
        u.lower()
        u.title()
        u.casefold()
        s.translate({97: None})
        s[::-1]
        repr(u)
        ascii(u)
        u.encode()
        u.encode('ascii', 'xmlcharrefreplace')
        u.encode('ascii', 'ignore')
        hash(s[1:])
        sys.intern(t[1:])
        float(z)
        int(w + '1')
        failing(complex, z + 'x')
        failing(getattr, 1, s)
    """),
    Family("searches", "s = 'a' * (20 * N); t = 'a' * N + 'b' + 'a' * N; b = s.encode(); c = t.encode()", """
        t in s
        s.rfind(t)
        s.count(t)
        s.split(t)
        s.rpartition(t)
        s.replace(t, '')
        s.strip('b' * N + 'a')
        s.endswith((t,) * N)
        b.find(c)
        b.strip(b'b' * N + b'a')
        bytearray(b).rsplit(c)
    """),
    Family("format widths", "W = 8 * N; empty = '%.0s' * N; fields = '{0}' * N; blanks = ('',) * N", """
        '%*d' % (W, 1)
        '%.*d' % (W, 1)
        '%.*f' % (W, 1e300)
        '%.*g' % (W, 5e-324), '%#.*g' % (W, 0.1)
        b'%*s' % (W, b'')
        f'{1:0{W},}'
        f'{1.5:.{W}e}'
        f'{1j:{W}}'
        f'{"":\\u20ac^{W}}'
        ''.center(W)
        '1'.zfill(W)
        '\\t'.expandtabs(W)
        empty % blanks
        fields.format('')
    """),
    Family("bytes", "from array import array; import struct\n"
           "b = bytearray(8 * N); c = bytes(b); v = memoryview(c); a = array('d', c); h = '00' * N; f = '0s' * N", """
        bytes(8 * N)
        b.reverse()
        b.insert(0, 0); b.pop()
        b[1:2] = b''; b.append(0)
        failing(b.remove, 1)
        b == c
        c.hex()
        bytes.fromhex(h)
        c.decode('utf-16')
        c.translate(None, b'\\0')
        int.from_bytes(c)
        v == b
        v[::2].tobytes()
        hash(v[1:])
        a.count(1)
        a.byteswap()
        a == a
        a.insert(0, 0); a.pop()
        struct.calcsize(f)
        struct.pack('%dx' % (8 * N))
    """),
    Family("colliding hashes", "P = 2 ** 61 - 1; keys = [i * P for i in range(N // 4)]", """
        set(keys)
        dict.fromkeys(keys)
        collections.OrderedDict.fromkeys(keys)
        collections.Counter(keys)
        set(zip(keys))
        list(map(functools.lru_cache(None)(lambda key: 0), keys))
    """, superlinear=True),
    Family("colliding hashes in Python 2", "P = 2 ** 64 - 1; keys = [i * P for i in range(N // 4)]", """
        set(keys)
        dict.fromkeys(keys)
    """, python="2.7", superlinear=True),
    Family("tables", "d = dict.fromkeys(range(N)); s = set(d); e = d.copy(); t = set(d)", """
        d == e
        d.copy()
        d.update(e)
        d.items() <= e.items()
        d.keys() & s
        -1 in d.values()
        s == t
        s - t
        s.isdisjoint(range(-N, 0))
        s |= t
        hash(frozenset(s))
    """),
    Family("emptied tables", "d = dict.fromkeys(range(N)); s = set(d)\n"
           "for i in range(N - 1): del d[i]; s.remove(i)", """
        next(iter(d))
        list(s)
        repr(d)
        d == d
        dict(d)
        {1}.update(s)
        s <= s
        gc.get_referents(d, s)
    """),
    Family("sequences", "import heapq, bisect\n"
           "a = [i * 7919 % N for i in range(N)]; b = a[:]; t = tuple(a); q = collections.deque(a)\n"
           "z = [0] * 4 * N", """
        sorted(a)
        sorted(a, key=str)
        z.sort()
        z.sort(reverse=True)
        heapq.heapify(a[:])
        bisect.insort(z, -1); z.pop()
        z.insert(0, z.pop(0))
        a.reverse()
        a[::2] = b[::2]
        a == b
        z.count(0)
        -1 in t
        hash(t[1:])
        max(a)
        sum(a)
        any(z)
        repr(a)
        [None] * N
        (lambda *arguments: 0)(*t)
        first, *rest = t
        q.rotate(N // 2)
        q.reverse()
        q.insert(N // 2, 0); q.pop()
        q.count(-1)
    """),
    Family("shared parts", "a = b = (); x = y = []\nfor i in range(99): a, b, x, y = (a, a), (b, b), [x, x], [y, y]\n"
           "import json, pprint", """
        a == b
        x < y
        repr(x)
        json.dumps(x)
        pprint.pformat(x)
        isinstance(1, a)
        issubclass(int, a)
    """, superlinear=True),
    Family("backtracking", "import re; s = 'a' * N; wide = '\\u0100' * N", r"""
        re.match('(a+)+b', s)
        re.search('a*a*b', s)
        re.search(r'(a*)\1b', s)
        re.match('(?:a|a)*b', s)
        re.search(r'(?=\w*b)', wide)
    """, superlinear=True),
    Family("patterns and documents",
           "import re, json, base64; s = 'ab ' * N; b = s.encode(); j = json.dumps([s, [0] * N])", r"""
        re.search('c', s)
        re.match('.*', s)
        re.findall(r'\w+', s)
        re.sub('(a)', r'\1\1', s)
        re.purge(); re.compile(s[:9000])
        json.dumps(s)
        json.loads(j)
        base64.b64decode(base64.b64encode(b))
        b.decode('cp1252')
    """),
    Family("huge ranges", "r = range(10 ** 18); big = range(10 ** 30); forever = itertools.repeat(0)", """
        sum(r)
        min(big)
        all(r[1:])
        0.5 in r
        r.count(0.5)
        big.index(None)
        set(r)
        dict(zip(r, r))
        list(filter(callable, r))
        collections.deque(reversed(big), 0)
        collections.deque(enumerate(forever), 0)
        collections.deque(iter(int, 1), 0)
        any(forever)
        set().isdisjoint(forever)
        math.fsum(r)
        math.prod(forever)
        functools.reduce(max, r)
        operator.countOf(forever, 1)
        next(itertools.islice(forever, 10 ** 18, None))
        next(itertools.dropwhile(operator.not_, forever))
        next(itertools.compress(forever, forever))
        next(itertools.chain.from_iterable(itertools.repeat(())))
        list(itertools.groupby(forever))
        any(map(callable, itertools.permutations(range(99))))
        any(map(callable, itertools.product('ab', repeat=99)))
        any(itertools.cycle([0]))
    """, superlinear=True),
    Family("Python 2", "a = range(N); d = dict.fromkeys(a); e = d.copy(); n = 1L << 30 * N; u = u'a' * (4 * N)\n"
           "s = str(u)", """
        range(N)
        -1 in xrange(N)
        cmp(d, e)
        sorted(a, cmp)
        map(None, a, a)
        d.items()
        u == s
        repr(n)
        '%*s' % (8 * N, u'')
    """, python="2.7"),
    Family("classes", "bases = (int,) * (N // 100); slots = ['s%d' % i for i in range(N // 2)]; name = 'n' * (8 * N)\n"
           "Deep = functools.reduce(lambda base, _: type('C', (base,), {}), range(200), Exception); deep = Deep()\n"
           "Wide = type('Wide', (), {'__slots__': slots}); wide = Wide(); Named = type(name, (), {})", """
        isinstance(deep, bases)
        issubclass(Deep, bases)
        type('C', (Deep,), {})
        Wide()
        sys.getsizeof(wide), gc.get_referents(wide)
        dir(wide)
        Named.__name__ = name
        repr(Named)
    """),
    Family("functions", "names = ['v%d' % i for i in range(N // 4)]; get = operator.itemgetter(*[0] * N)\n"
           "exec('def wide():\\n    if 0: %s = 0\\n    return locals()' % ' = '.join(names))\n"
           "keywords = dict.fromkeys(names); huge = [1e308] * (N // 100); tiny = [5e-324] * (N // 100)", """
        wide()
        wide.__code__.co_varnames
        (lambda **named: 0)(**keywords)
        get('a')
        list(map(math.fmod, huge, tiny))
        list(map(operator.mod, huge, tiny))
    """),
    Family("the collector", "import copy\nkept = [[] for i in range(N)]", """
        gc.collect()
        gc.get_objects()
        gc.get_referrers(kept)
        copy.deepcopy(kept)
    """),
    Family("source", "lines = 'x = 1\\n' * N; terms = '[%s]' % ('1.5,' * N); comment = '#' * (8 * N)", """
        exec(lines)
        eval(terms)
        exec(comment)
        eval(repr(comment))
    """),
]
