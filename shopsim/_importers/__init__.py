"""Reading a user's own files: products, shops' exports, people and event logs. No step runs any of it."""
