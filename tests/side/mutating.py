"""Damage for property tests."""

from hypothesis import strategies as st


@st.composite
def mutated(draw, seeds, within=None):
    """One of `seeds` with a few bytes changed after its first four, and perhaps cut off."""
    data = bytearray(draw(st.sampled_from(seeds)))
    places = st.integers(4, min(len(data), within or len(data)) - 1)
    for at, value in draw(st.lists(st.tuples(places, st.integers(0, 255)), max_size=5)):
        data[at] = value
    return bytes(data[: draw(st.none() | st.integers(0, len(data)))])
