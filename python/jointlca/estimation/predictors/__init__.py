"""What predicts class."""
