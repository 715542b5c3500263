"""Settings, actions, facts and views: the words that every other layer speaks."""
