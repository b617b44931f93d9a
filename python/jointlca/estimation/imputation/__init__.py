"""Missing covariates: imputing them, and pooling a regression over imputations."""
