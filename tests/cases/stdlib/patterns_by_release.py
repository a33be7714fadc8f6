# python: 2.7+
import re
import sys

print(re.findall(r"(\w+)=(\d+)?", "a=1 b= c=33"))
print(re.split(r"\b", "two words"), re.sub(r"x*", "-", "axb"))
print(re.sub(r"(?P<first>\w+) (\w+)", r"\2 \g<first>", "two words"))
print([found.span() for found in re.finditer(r"(?<!a)b+?(?=c)|$", "abc bbc\n")])
print(re.match(r"(a)|(b)", "b").lastindex, re.match(r"(?:(a)|b)*", "ab").groups())
print(bool(re.match(u"(?iu)\u017f\u03c3", u"S\u03c2")), re.match(r"(['\"]).*?\1", "'a\"b' c'").group())
print(re.escape("a_b-c!"), re.compile("a", re.I).flags)
print(re.Scanner([(r"\d+", lambda _, text: int(text)), (r" ", None)]).scan("1 22 x"))
for source in ("(", "a**", "[b-a]", "(?<=a+)b", "a{2,1}"):
    try:
        re.compile(source)
    except re.error:
        print(sys.exc_info()[1])
