"""Words: understanding questions, wording replies and parsing actions. No rule lives here."""
