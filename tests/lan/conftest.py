from tests.support.lan import lan

__all__ = ["lan"]
