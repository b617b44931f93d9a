# Times one R peer and prints its CPU seconds and its result as JSON: the best log-likelihood,
# or for JAGS the least effective sample size of a contrast.
#   Rscript peers.R PEER DATA.csv CLASSES STARTS ITERATIONS [FAMILY]
arguments <- commandArgs(trailingOnly = TRUE)
survey <- read.csv(arguments[2])
classes <- as.integer(arguments[3])
starts <- as.integer(arguments[4])
iterations <- as.integer(arguments[5])
family <- arguments[6]
items <- names(survey)[startsWith(names(survey), "z")]
covariates <- names(survey)[startsWith(names(survey), "x")]
survey[items] <- lapply(survey[items], function(answers) as.integer(factor(answers)))
gain_per_row <- 1e-10
# Where FAMILY is "direct", these items have an effect of x1 in each class, and there is no outcome.
direct_items <- if (identical(family, "direct")) c("z1", "z2")

# Each of these does its set-up, and returns the work to time.
prepare_polca <- function(terms = "1") {
  loadNamespace("poLCA")
  # Its table of answer patterns takes quadratic time. Leaving that out favours poLCA.
  two_patterns <- function(y) list(datamat = y[1:2, ], freq = c(1, 1))
  assignInNamespace("poLCA.compress", two_patterns, "poLCA")
  survey$answers <- as.matrix(survey[items])
  model <- reformulate(terms, "answers")
  function() {
    poLCA::poLCA(model, survey, nclass = classes, nrep = starts, maxiter = iterations, na.rm = FALSE,
                 tol = gain_per_row * nrow(survey), calc.se = FALSE, verbose = FALSE)$llik
  }
}

# Scoring the rows, or finding the standard errors, after a fit.
prepare_polca_call <- function() {
  prepare_polca()
  answers <- as.matrix(survey[items])
  fit <- poLCA::poLCA(answers ~ 1, survey, nclass = classes, maxiter = iterations, calc.se = FALSE, verbose = FALSE)
  ones <- matrix(1, nrow(answers))
  function() {
    if (family == "predict") poLCA::poLCA.posterior(fit, answers)
    else poLCA:::poLCA.se(answers, ones, fit$probs, ones %*% fit$P, fit$posterior)
    fit$llik
  }
}

prepare_flexmix <- function() {
  suppressMessages(library(flexmix))
  dummies <- lapply(survey[items], function(answers) model.matrix(~ factor(answers) - 1))
  levels <- vapply(dummies, ncol, 0)
  frame <- survey[covariates]
  frame$y <- survey[[paste0("y_", family)]]
  frame[direct_items] <- lapply(survey[direct_items], factor)
  frame$answers <- do.call(cbind, dummies[setdiff(items, direct_items)])
  every_answer <- do.call(cbind, dummies)

  # flexmix has no driver for items with more than two levels.
  item_driver <- new("FLXMC", formula = answers ~ 1, weighted = TRUE, name = "items", dist = "multinomial")
  item_driver@fit <- function(x, y, w, ...) {
    probs <- pmax(as.vector(w %*% y) / sum(w), 1e-300)
    new("FLXcomponent", df = sum(levels - 1), parameters = list(probs = probs),
        predict = function(x, ...) probs, logLik = function(x, y) as.vector(y %*% log(probs)))
  }
  drivers <- switch(family,
    direct = lapply(direct_items, function(item) FLXMRmultinom(reformulate("x1", item))),
    gaussian = FLXMRglmfix(y ~ 1, fixed = reformulate(covariates), varFix = TRUE),
    poisson = FLXMRglmfix(y ~ 1, fixed = reformulate(covariates), family = "poisson"),
    logistic = FLXMRglmfix(cbind(y, 1 - y) ~ 1, fixed = reformulate(covariates), family = "binomial"))
  # Its tolerance is relative to the log-likelihood.
  control <- list(minprior = 0, iter.max = iterations, tolerance = gain_per_row / sum(log(levels)))

  one_start <- function() {
    weights <- lapply(levels, function(size) proportions(matrix(runif(size * classes), size), 2))
    posterior <- proportions(exp(every_answer %*% log(do.call(rbind, weights))), 1)
    suppressWarnings(flexmix(. ~ ., frame, cluster = posterior, control = control,
                             model = c(drivers, item_driver)))@logLik
  }
  function() max(replicate(starts, one_start()))
}

# Times only the kept draws of one chain, begun at the assigned classes. `starts` is their number.
prepare_jags <- function() {
  suppressMessages(library(rjags))
  load.module("glm", quiet = TRUE)
  levels <- vapply(survey[items], max, 0)
  likelihood <- switch(family,
    gaussian = "y[i] ~ dnorm(predictor[i], precision)",
    logistic = "y[i] ~ dbern(ilogit(predictor[i]))")
  # As a sum of indicators, the intercepts can be updated in one block with the slopes.
  intercept <- paste0("alpha[", seq_len(classes), "] * (class[i] == ", seq_len(classes), ")", collapse = " + ")
  code <- paste("model {
    for (i in 1:length(y)) {
      class[i] ~ dcat(shares)
      for (j in 1:length(levels)) { answers[i, j] ~ dcat(probs[class[i], j, 1:levels[j]]) }
      predictor[i] <-", intercept, "+ inprod(x[i, ], beta)
      ", likelihood, "
    }
    for (k in 1:classes) {
      alpha[k] ~ dnorm(0, 0.1)
      for (j in 1:length(levels)) { probs[k, j, 1:levels[j]] ~ ddirch(rep(1 / levels[j], levels[j])) }
    }
    for (m in 1:length(x[1, ])) { beta[m] ~ dnorm(0, 0.1) }
    shares ~ ddirch(rep(1 / classes, classes))
    precision ~ dgamma(0.001, 0.001)
    contrasts <- alpha[2:classes] - alpha[1]
  }")
  probs <- array(NA_real_, c(classes, length(items), max(levels)))
  for (j in seq_along(items)) {
    probs[, j, 1:levels[j]] <- proportions(1 + table(survey$assigned, survey[[items[j]]]), 1)
  }
  given <- list(answers = as.matrix(survey[items]), x = as.matrix(survey[covariates]), classes = classes,
                y = survey[[paste0("y_", family)]], levels = levels)
  initial <- list(class = survey$assigned, probs = probs, .RNG.name = "base::Mersenne-Twister", .RNG.seed = 1)
  chain <- jags.model(textConnection(code), given, initial, n.adapt = 100, quiet = TRUE)
  update(chain, 100, progress.bar = "none")
  function() min(effectiveSize(coda.samples(chain, "contrasts", starts, progress.bar = "none")))
}

prepare_depmix <- function() {
  suppressMessages(library(depmixS4))
  survey[items] <- lapply(survey[items], factor)
  is_direct <- items %in% direct_items
  formulas <- lapply(paste(items, ifelse(is_direct, "~ x1", "~ 1")), as.formula)
  families <- lapply(is_direct, function(has_effect) if (has_effect) multinomial("mlogit") else multinomial("identity"))
  model <- if (is.null(survey$id)) mix(formulas, survey, nstates = classes, family = families)
           else depmix(formulas, survey, nstates = classes, ntimes = as.vector(table(survey$id)), family = families)
  control <- em.control(maxit = iterations, tol = gain_per_row * length(ntimes(model)), crit = "absolute")
  function() max(replicate(starts, logLik(fit(model, emcontrol = control, verbose = FALSE))))
}

work <- switch(arguments[1], poLCA = prepare_polca(), `poLCA-covariates` = prepare_polca(covariates),
               `poLCA-call` = prepare_polca_call(), flexmix = prepare_flexmix(), JAGS = prepare_jags(),
               depmixS4 = prepare_depmix())
set.seed(1)
seconds <- sum(system.time(result <- work())[c("user.self", "sys.self")])
cat(sprintf('{"seconds": %.6f, "result": %.6f}\n', seconds, result))
