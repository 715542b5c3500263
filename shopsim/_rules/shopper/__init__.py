"""The hidden side: what a shopper needs, what they did before, what they disclose, and what each move costs them."""
