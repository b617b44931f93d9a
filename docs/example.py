"""Lifestyle classes and depression among US adults under 40 (NHANES 2017-2018)."""

import jointlca as jl

data = jl.datasets.lifestyle().query("age < 40")
items = list(data.loc[:, "diet":"moderate_sport"])

model = jl.fit(data, items, classes=3)
print(model, end="\n\n")

# Joint fits, with the classes as given.
print(model.regress("phq9 ~ latent_class + age + sex", refine=False), end="\n\n")
print(model.regress("depressed ~ latent_class + age + sex", refine=False), end="\n\n")

# The default, which first repairs the items' misfit.
print(model.regress("depressed ~ latent_class + age + sex"))
