class Item:
    def __init__(self):
        print("new")
    def __del__(self):
        print("del")

print("is:")
print(Item() is Item())
print("id:")
print(id(Item()) == id(Item()))
