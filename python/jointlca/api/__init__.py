"""The public functions and classes, which delegate to the layers below."""
