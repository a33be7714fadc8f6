import copy, gc, io, warnings, weakref
import xml.etree.ElementTree as ET
from xml.etree import ElementTree

def attempt(function, *arguments, **keywords):
    try:
        print(function(*arguments, **keywords))
    except Exception as error:
        print(type(error).__name__, str(error).split(" at 0x")[0], getattr(error, "position", ""), getattr(error, "code", ""))

TEXT = """<?xml version="1.0" encoding="UTF-8"?>\r
<!-- stock --><shop xmlns:p="urn:p" z='1>' a="x\ty &amp; &#10;">
  <item id="1"><name>caf\xe9 &lt;&#x4e2d;</name><p:cost p:unit="e">3</p:cost></item>tail<!-- c -->more
  <item id="2" ><name><![CDATA[<b>&]]></name><?note it?><name/></item >
  <box xmlns="urn:d"><item/><item xmlns="">in</item></box>
</shop>
"""
root = ET.fromstring(TEXT.encode())
print(ElementTree is ET, type(root), root.attrib, root.keys(), root.items(), len(root), root[-1].tag, list(root.itertext()))
print(type(iter(root)), type(root.iter()), [each.tag for each in root.iter()], root[0].tag is root[1].tag)
for path in ("item", "*", ".", "./item/name", ".//name", ".//item", "item/", "item[@id='2']/name", "item[2]", "*[@id]",
             "item[last()]", "item[last()-1]", "item[name]", "item[name='<b>&']", ".//name/..", ".//*[.='3']", "{urn:d}box/*",
             ".//{urn:p}cost", ".//{*}item", "{urn:d}*", "{}item", "/item", ".//q:cost", "none", ".."):
    attempt(lambda: [(each.tag, each.get("id")) for each in root.findall(path)])
print(root.findtext("item/p:cost", namespaces={"p": "urn:p"}), root.findtext("no", "-"), root.find("no"), root[1].findtext("name[2]"))
print(len(root.findall("box/item", {"": "urn:d"})))
for options in ({}, {"encoding": "unicode"}, {"encoding": "utf8"}, {"encoding": "utf-8", "xml_declaration": True},
                {"method": "text"}, {"short_empty_elements": False}):
    attempt(ET.tostring, root, **options)
for text in ("", "<a>", "<a>\n x", "<a><b></a>", "<a/>\n<b/>", "<a><b", '<a b="1', "not xml", "hello", " ", "<a></a"):
    attempt(ET.fromstring, text)

top = ET.Element("top", {"b": "1"}, a="\r\n")
for number in range(5):
    ET.SubElement(top, "n", attrib={"i": str(number)}).text = str(number)
top.insert(1, ET.Comment("c")); top.extend([ET.Element("e")]); top.remove(top[0]); del top[1:3]; top[1] = ET.Element("r")
ET.dump(top)
twin = copy.deepcopy(top)
print(twin[1] is top[1], copy.copy(top)[1] is top[1])
if hasattr(ET, "indent"):
    ET.SubElement(twin[1], "deep"); ET.indent(twin)
ET.ElementTree(twin).write("out.xml", encoding="utf-8", xml_declaration=True)
print(open("out.xml").read(), ET.parse("out.xml").find("n").attrib)
for wrong in (lambda: top.remove(root), lambda: top.append(1), lambda: top[9], lambda: top["a"], lambda: top.parent,
              lambda: setattr(top, "parent", 1), lambda: ET.SubElement(None, "a"), lambda: ET.tostring(ET.Element("a", b=1))):
    attempt(wrong)
with warnings.catch_warnings(record=True) as seen:
    warnings.simplefilter("always")
    print(bool(top), bool(top[1]), hasattr(top, "getchildren") and len(top.getchildren()), [(str(each.message), each.lineno) for each in seen])

puller, data = ET.XMLPullParser(("start", "end", "start-ns", "end-ns")), TEXT.encode()
for start in range(0, len(data), 64):
    puller.feed(data[start:start + 64])
    print([(event, getattr(subject, "tag", subject)) for event, subject in puller.read_events()])

# Lifetimes.
gc.disable()
tree = ET.fromstring("<a><b><c/></b><d/><e/></a>")
watchers = [weakref.ref(each, lambda _, tag=each.tag: print("freed", tag)) for each in tree.iter()]
kept = tree[2]
del tree
print("only the kept one is left")
del kept

FEED = b"<feed>" + b"<item><v>12</v></item>\n" * 1600 + b"</feed>"
for clears in (False, True):
    steps, alive, sizes = ET.iterparse(io.BytesIO(FEED), ("start", "end")), weakref.WeakSet(), []
    _, feed = next(steps)
    for number, (event, element) in enumerate(steps):
        alive.add(element)
        if number % 950 == 0:
            sizes.append((len(feed), len(alive), element.text, element.tail))
        if clears and event == "end":
            feed.clear()
    print(sizes, steps.root is feed)
    watcher = weakref.ref(feed)
    del steps, feed, element
    print(watcher() is None)

steps = ET.iterparse(io.BytesIO(FEED), ("start",))
watcher = weakref.ref(next(steps)[1])
del steps
print("abandoned", watcher() is None)
gc.collect()
print("collected", watcher() is None)
attempt(lambda: [print(element.tag) for _, element in ET.iterparse(io.StringIO("<a><b/></c>"))])
