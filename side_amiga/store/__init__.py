"""What is kept between runs: high scores, menu choices, unfinished games and progress."""
