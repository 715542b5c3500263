"""The types that every other layer shares: settings, actions, products, facts and errors."""
