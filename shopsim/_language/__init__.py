"""Understanding questions, wording and reading replies, and parsing actions. No rule of the simulation lives here."""
