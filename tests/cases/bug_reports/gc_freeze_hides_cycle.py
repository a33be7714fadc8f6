import gc, weakref

class App:
    pass

app = App()
app.me = app
ref = weakref.ref(app)
gc.freeze()
del app
gc.collect()
print("frozen, alive:", ref() is not None)
gc.unfreeze()
gc.collect()
print("unfrozen, alive:", ref() is not None)
