import warnings

shown = []
warnings.showwarning = lambda message, *a, **k: shown.append(str(message))
warnings.simplefilter("default")

def check(row):
    warnings.warn("row %d has no id" % row)

for row in range(400):
    check(row % 200)
print("shown", len(shown))
print("registry", len(globals()["__warningregistry__"]))
