# stderr
def double(number):
    if number:
        retrun number * 2
    return 0
