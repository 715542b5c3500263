"""The catalog and the personas: their definitions, generating products, and packing both into arrays."""
