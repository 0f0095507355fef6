"""The one error that Laddergram raises on purpose."""


class LaddergramError(ValueError):
    """The input is wrong or the request cannot be met. The message names the cause and the way out."""


def excerpt(text: str, longest: int = 40) -> str:
    """A user's text, quoted so that it is short and safe to print in a message."""
    return repr(text if len(text) <= longest else text[:longest] + "...")


def require_between(what: str, value: int, low: int, high: int) -> None:
    """Refuse a number that is outside its limits."""
    if not low <= value <= high:
        raise LaddergramError(f"{what} must be from {low:,} to {high:,}, not {value:,}.")
