"""From a data frame to checked arrays."""
