"""Reading the values in cells: numbers, prices, words, HTML, and yes or no."""
