"""What teaches the game: puzzles, the lessons' recipe, play with no clock, and the review of a replay."""
