"""Estimates as text, with as many digits as their intervals warrant."""

from math import floor, isfinite, log10, nan

MISSING = "undefined"
_MOST_DECIMALS = 6


def decimals(estimate: float, low: float, high: float, threshold: float = nan) -> int:
    """How many decimals show one or two digits of the interval's width, or three of the estimate.

    There are more if rounding would put a limit on the threshold, and so hide a verdict's reason.
    """
    if high - low > 0:
        places = min(3, -floor(log10((high - low) / 5)))
    elif isfinite(estimate) and estimate != round(estimate):
        places = min(3, 2 - floor(log10(abs(estimate))))
    else:
        places = 0
    places = max(0, places)
    limits = [limit for limit in (low, high) if limit != threshold]
    while places < _MOST_DECIMALS and any(
        round(limit, places) == round(threshold, places) for limit in limits
    ):
        places += 1
    return places


def number(value: float, places: int) -> str:
    if not isfinite(value):
        return MISSING
    return f"{value:z,.{places}f}".replace("-", "\N{MINUS SIGN}")


def with_interval(estimate: float, low: float, high: float, threshold: float = nan) -> str:
    """As in "0.12 [0.10, 0.15]", or the estimate alone if it has no interval."""
    places = decimals(estimate, low, high, threshold)
    value, *limits = (number(each, places) for each in (estimate, low, high))
    return value if MISSING in limits else f"{value} [{', '.join(limits)}]"
