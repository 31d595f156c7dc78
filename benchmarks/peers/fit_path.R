# fit_path.R FILE TOLERANCE: data.table, then glmnet's cross-validated lasso with its folds on all cores.
arguments <- commandArgs(TRUE)
suppressMessages({library(glmnet); doMC::registerDoMC(parallel::detectCores())})
table <- data.table::fread(arguments[1], nThread = parallel::detectCores())
x <- as.matrix(table[, !"y"])
set.seed(1)
seconds <- system.time(
  fit <- cv.glmnet(x, table$y, family = "binomial", nfolds = 5, thresh = as.numeric(arguments[2]), parallel = TRUE))[["elapsed"]]
terms <- sprintf('"%s": %.17g', c("(intercept)", colnames(x)), as.numeric(coef(fit, s = "lambda.min")))
cat(sprintf('{"seconds": {"fit": %f}, "lambda": %.17g, "coefficients": {%s}}', seconds, fit$lambda.min, paste(terms, collapse = ", ")))
