"""The distribution of a weighted sum of chi-squares."""

import math

import numpy as np
from numpy.typing import NDArray

from jointlca.data.arrays import Floats

# The logs of the least and greatest distances integrated over. One weight needs the longest.
_NEAREST, _FURTHEST = -30, 55
_DECIMALS = 10
# Within this radius, this many terms of the series for log(1 - z) are exact to rounding.
_RADIUS, _TERMS = 0.3, 30
_WEIGHTS_AT_ONCE = 64


def weighted_chi_square_tail(value: float, weights: Floats) -> float:
    """The probability that independent chi-squares on 1 df, so weighted, sum to over `value`.

    This is Imhof's (1961) integral along a tilted ray, on which it decays and does not oscillate
    for ever. The weights may have either sign, and the result has ten decimals.
    """
    if not weights.any():
        return float(value < 0)
    if value < 0:
        return 1 - weighted_chi_square_tail(-value, -weights)
    size = value + np.abs(weights).sum()
    value, weights = value / size, weights / size
    # Each weight can raise the integrand by about a quarter of the tilt's square.
    tilt = min(0.5, 2 / math.sqrt(len(weights)))
    step = tilt / 5
    ray = np.exp(np.arange(_NEAREST, _FURTHEST, step) + 1j * (math.pi / 2 - tilt))
    ray = ray[ray.real * value < -_NEAREST]
    logs = _cumulants(ray, weights) - ray * value
    tail = 0.5 + (step * np.exp(logs).imag.sum() - tilt) / math.pi
    return min(max(0.0, round(float(tail), _DECIMALS)), 1.0)


def _cumulants(ray: NDArray[np.complex128], weights: Floats) -> NDArray[np.complex128]:
    """The sum's cumulant generating function, at points in order of their distance from 0."""
    largest = np.abs(weights).max()
    # Most points are near 0, where one series stands for a logarithm for each weight.
    near, far = np.split(2 * ray, [np.count_nonzero(2 * largest * np.abs(ray) < _RADIUS)])
    powers = np.vander(weights / largest, _TERMS + 1).sum(axis=0)[:-1]
    series = np.polyval([*powers / np.arange(_TERMS, 0, -1), 0], largest * near)
    logs = np.zeros_like(far)
    for some in np.array_split(weights, 1 + len(weights) // _WEIGHTS_AT_ONCE):
        # NumPy's complex logarithm is several times slower than its two parts.
        real, imaginary = 1 - np.outer(some, far.real), -np.outer(some, far.imag)
        logs -= np.log(real**2 + imaginary**2).sum(axis=0) / 2
        logs -= 1j * np.arctan2(imaginary, real).sum(axis=0)
    return np.asarray(np.concatenate([series, logs]) / 2)
