"""The game in its window, drawn on a canvas. Nothing here touches the real display."""
