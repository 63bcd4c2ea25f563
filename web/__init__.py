"""The phone page and the HTTP routes. Private: only the routes are a public interface."""

__all__: list[str] = []
