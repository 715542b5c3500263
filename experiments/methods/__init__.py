"""The published methods, each under the condition that its paper relies on. `docs/methods.md` has the answers."""
