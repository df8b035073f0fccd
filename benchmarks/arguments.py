"""Argument types that the benchmarks share."""

from argparse import ArgumentTypeError


def counting_number(text: str) -> int:
    if (number := int(text)) < 1:
        raise ArgumentTypeError("it must be 1 or more")
    return number
