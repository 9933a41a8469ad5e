"""The screens. Importing this package alone does not load prompt_toolkit."""
