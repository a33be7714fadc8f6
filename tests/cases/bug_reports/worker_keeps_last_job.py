import queue, threading, weakref

class Job: pass

def worker():
    while True:
        job = q.get()
        if job is None:
            return
        q.task_done()

q = queue.Queue()
t = threading.Thread(target=worker)
t.start()
jobs = [Job() for _ in range(4)]
refs = list(map(weakref.ref, jobs))
while jobs:
    q.put(jobs.pop(0))
q.join()
print([r() is not None for r in refs])
q.put(None)
t.join()
print([r() is not None for r in refs])
