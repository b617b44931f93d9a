"""Finding what a class model leaves out, and freeing it."""
