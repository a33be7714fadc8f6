import gc, importlib.util, pathlib, tempfile, weakref

with tempfile.TemporaryDirectory() as d:
    path = pathlib.Path(d, "plugin.py")
    path.write_text("class Table: pass\nTABLE = Table()\ndef hook(): return 1\n")
    spec = importlib.util.spec_from_file_location("plugin", str(path))
    mod = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(mod)

hook, module_ref, table_ref = mod.hook, weakref.ref(mod), weakref.ref(mod.TABLE)
del mod
gc.collect()
print("module", module_ref() is not None, "table", table_ref() is not None)
del hook
gc.collect()
print("table", table_ref() is not None)
