"""What users ask for: options, restrictions, priors and methods. It needs no pandas."""
