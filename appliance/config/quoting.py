"""What the owner wrote, made fit to quote in a sentence."""

from appliance.kit.text import tidy


def shown(value: object) -> str:
    """A value as TOML writes it, cut short."""
    if isinstance(value, str):
        return f'"{short(value)}"'
    if isinstance(value, list | tuple):
        items = ("[…]" if isinstance(item, list | tuple) else shown(item) for item in value[:20])
        return short(f"[{', '.join(items)}]")
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, int) and value.bit_length() > 64:
        return short(hex(value))
    return short(str(value).lower())


def short(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= 40 else f"{text[:39]}…"
