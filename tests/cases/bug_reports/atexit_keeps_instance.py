import atexit

class Store:
    def __init__(self):
        atexit.register(self.save)

    def save(self):
        print("saving at exit")

    def __del__(self):
        print("store freed")

s = Store()
del s
print("end of script")
