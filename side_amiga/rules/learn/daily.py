"""Today's Game: everyone's seed is the date."""

from datetime import date, timedelta


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def days_around(today: date) -> list[date]:
    """Tomorrow, today and yesterday: a friend may be a day ahead, and a game may end after midnight."""
    return [today + timedelta(days=ahead) for ahead in (1, 0, -1)]


def day_of(seed: int, today: date) -> date | None:
    """The day whose seed that is, if that day is still being played."""
    return next((day for day in days_around(today) if seed_of(day) == seed), None)
