class Batch:
    live = 0
    peak = 0
    def __init__(self):
        Batch.live += 1
        Batch.peak = max(Batch.peak, Batch.live)
    def __del__(self):
        Batch.live -= 1

def loader():
    for _ in range(5):
        batch = Batch()
        yield batch

for b in loader():
    del b  # I expected this to be enough
print("peak", Batch.peak, "live", Batch.live)
