# not: 3.11-linux32
import math

print([math.gamma(x) for x in (1e-30, 0.5, 5, 30, 7.3, -0.3, -2.5, -170.5, 150.5, math.inf)])
print([math.lgamma(x) for x in (1e-30, 0.5, 2, 1000, -2.5, -7.9, -math.inf)])
