# Times one R peer and prints its seconds and best log-likelihood as JSON.
#   Rscript peers.R PEER DATA.csv CLASSES STARTS [FAMILY]
arguments <- commandArgs(trailingOnly = TRUE)
survey <- read.csv(arguments[2])
classes <- as.integer(arguments[3])
starts <- as.integer(arguments[4])
family <- arguments[5]
items <- names(survey)[startsWith(names(survey), "z")]
covariates <- names(survey)[startsWith(names(survey), "x")]
gain_per_row <- 1e-10

# Each of these does its set-up, and returns the work to time.
prepare_polca <- function() {
  loadNamespace("poLCA")
  # Its table of answer patterns takes quadratic time. Leaving that out favours poLCA.
  two_patterns <- function(y) list(datamat = y[1:2, ], freq = c(1, 1))
  assignInNamespace("poLCA.compress", two_patterns, "poLCA")
  model <- as.formula(paste0("cbind(", paste(items, collapse = ","), ") ~ 1"))
  function() {
    poLCA::poLCA(model, survey, nclass = classes, nrep = starts, maxiter = 5000, na.rm = FALSE,
                 tol = gain_per_row * nrow(survey), calc.se = FALSE, verbose = FALSE)$llik
  }
}

prepare_flexmix <- function() {
  suppressMessages(library(flexmix))
  dummies <- lapply(survey[items], function(answers) model.matrix(~ factor(answers) - 1))
  levels <- vapply(dummies, ncol, 0)
  frame <- data.frame(survey[covariates], y = survey[[paste0("y_", family)]])
  frame$answers <- do.call(cbind, dummies)

  # flexmix has no driver for items with more than two levels.
  item_driver <- new("FLXMC", formula = answers ~ 1, weighted = TRUE, name = "items", dist = "multinomial")
  item_driver@fit <- function(x, y, w, ...) {
    probs <- pmax(as.vector(w %*% y) / sum(w), 1e-300)
    new("FLXcomponent", df = sum(levels - 1), parameters = list(probs = probs),
        predict = function(x, ...) probs, logLik = function(x, y) as.vector(y %*% log(probs)))
  }
  outcome_driver <- switch(family,
    gaussian = FLXMRglmfix(y ~ 1, fixed = reformulate(covariates), varFix = TRUE),
    logistic = FLXMRglmfix(cbind(y, 1 - y) ~ 1, fixed = reformulate(covariates), family = "binomial"))
  # Its tolerance is relative to the log-likelihood.
  control <- list(minprior = 0, iter.max = 5000, tolerance = gain_per_row / sum(log(levels)))

  one_start <- function() {
    weights <- lapply(levels, function(size) proportions(matrix(runif(size * classes), size), 2))
    posterior <- proportions(exp(frame$answers %*% log(do.call(rbind, weights))), 1)
    suppressWarnings(flexmix(. ~ ., frame, cluster = posterior, control = control,
                             model = list(outcome_driver, item_driver)))@logLik
  }
  function() max(replicate(starts, one_start()))
}

work <- switch(arguments[1], poLCA = prepare_polca(), flexmix = prepare_flexmix())
set.seed(1)
seconds <- system.time(result <- work())[["elapsed"]]
cat(sprintf('{"seconds": %.6f, "result": %.6f}\n', seconds, result))
