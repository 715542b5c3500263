"""Having a language model draft a mapping for a file of products. Nothing that reads the mapping needs a model."""
