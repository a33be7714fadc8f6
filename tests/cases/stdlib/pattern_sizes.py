import gc
import re
import sys

for source in ("", "abc", r"\d+\.\d*", "(?P<key>[a-z_]+)=(.*?);", "(?i)stra\xdfe|[\u0100-\u0200ac]", b"[^,]{2,5}"):
    print(sys.getsizeof(re.compile(source)))
text = "key=value;" * 3
found = re.match("(?P<key>[a-z_]+)=(.*?);", text)
print(found, sys.getsizeof(found), found.string is text, gc.is_tracked(found), found.re.groupindex)
print(re.compile("a") is re.compile("a"), re.sub("x", "y", text) is text, re.match(".*", text).group() is text)
