import threading

class Poller:
    def __init__(self, stop):
        self.stop = stop
        self.thread = threading.Thread(target=self.run)
        self.thread.start()
    def run(self):
        self.stop.wait()
    def __del__(self):
        print("Poller.__del__")

stop = threading.Event()
p = Poller(stop)
thread = p.thread
del p
print("deleted, thread alive:", thread.is_alive())
stop.set()
thread.join()
print("joined")
