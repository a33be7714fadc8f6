import os
import tempfile

def export():
    tmp = tempfile.NamedTemporaryFile(suffix=".txt")
    tmp.write(b"result")
    tmp.flush()
    print("inside:", os.path.exists(tmp.name))
    return tmp.name

name = export()
print("outside:", os.path.exists(name))
