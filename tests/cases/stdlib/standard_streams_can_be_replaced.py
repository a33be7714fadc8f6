import sys


class Recorder:
    def __init__(self):
        self.pieces = []

    def write(self, text):
        self.pieces.append(text)

    def flush(self):
        pass


original, recorder = sys.stdout, Recorder()
sys.stdout = recorder
print("a", 1, sep="-")
sys.displayhook([2])
print("direct", file=sys.__stdout__)
sys.stdout = sys.__stdout__
print(recorder.pieces, sys.stdout is original)

sys.stdout = None
print("nowhere")
del sys.stdout
try:
    print("lost")
except RuntimeError as error:
    sys.stdout = original
    print(error)

sys.stderr = sys.stdout
sys.exit("goes to stdout")
