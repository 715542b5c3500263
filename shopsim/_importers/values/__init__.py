"""Reading the values in cells: numbers, prices, words, and yes or no."""
