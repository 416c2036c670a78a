"""Today's Game: everyone's seed is the date."""

from datetime import date, timedelta


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def recent_days(today: date) -> tuple[date, date]:
    """A game may end after midnight, and a friend's scores may come the day after."""
    return today, today - timedelta(days=1)
