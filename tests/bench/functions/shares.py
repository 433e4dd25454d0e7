"""The share test. Run as a program, it is the plain loop: it counts the hits in a file of doubles."""
import struct
import sys


def meet(x1, y1, x2, y2, u1, v1, u2, v2):
    d = (x2 - x1) * (v2 - v1) - (y2 - y1) * (u2 - u1)
    if d == 0:
        return False
    t = ((u1 - x1) * (v2 - v1) - (v1 - y1) * (u2 - u1)) / d
    u = ((u1 - x1) * (y2 - y1) - (v1 - y1) * (x2 - x1)) / d
    return 0 <= t <= 1 and 0 <= u <= 1


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        print(sum(meet(*pair) for pair in struct.iter_unpack("8d", file.read())))
