from tests.conformance.conftest import with_the_toy

__all__ = ["with_the_toy"]
