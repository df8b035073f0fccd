from tests.conformance.conftest import toy_in_the_catalog

__all__ = ["toy_in_the_catalog"]
