"""The bell and the buzzer, on gpiozero. Private: these modules may change."""

__all__: list[str] = []
