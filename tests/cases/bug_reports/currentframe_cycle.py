import gc
import inspect

class Lock:
    def __del__(self):
        print("released")

def caller_name():
    frame = inspect.currentframe()
    return frame.f_back.f_code.co_name

def job():
    lock = Lock()
    print("running", caller_name())

gc.disable()
job()
print("job returned")
gc.collect()
print("collected")
