import weakref

class Window:
    def __init__(self):
        self.title = "main"
        self.toolbar = Toolbar(self)

class Toolbar:
    def __init__(self, parent):
        self.parent = weakref.proxy(parent)

w = Window()
print(w.toolbar.parent.title, w.toolbar.parent is w, weakref.getweakrefcount(w))
bar = Window().toolbar
try:
    print(bar.parent.title)
except ReferenceError as e:
    print("ReferenceError:", e)
