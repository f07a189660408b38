"""Documents, catalogues and one renderer per format."""
