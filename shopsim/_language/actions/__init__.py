"""The agent's side of the language: the prompt and tools that it is given, and parsing the actions that it writes."""
