# Draws visits.csv, a synthetic table, and writes what R makes of it to expected.properties.
# Run in this folder with Rscript; needs sandwich, glmnet, brglm2 and pROC.
set.seed(20)
n <- 300
visits <- data.frame(
  age = round(rnorm(n, 50, 12)), dose = round(rexp(n, 0.01), 1), smoker = rbinom(n, 1, 0.3),
  ward = sample(c("east", "north", "west"), n, TRUE, c(0.5, 0.3, 0.2)),
  copies = sample(1:4, n, TRUE), shift = round(rnorm(n, 0, 0.5), 2), clinic = sample(sprintf("c%02d", 1:25), n, TRUE),
  tries = sample(1:6, n, TRUE))
p <- with(visits, plogis(-3 + 0.05 * age - 0.004 * dose + 0.8 * smoker + 0.6 * (ward == "west") + shift))
visits$ill <- rbinom(n, 1, p)
visits$hits <- rbinom(n, visits$tries, p)
write.csv(visits, "visits.csv", row.names = FALSE, quote = FALSE)

lines <- paste("# Written by make-expected.R with", R.version.string)
put <- function(key, values) lines <<- c(lines, paste0(key, "=", paste(sprintf("%.12g", values), collapse = " ")))
tight <- glm.control(epsilon = 1e-14, maxit = 100)
model <- ill ~ age + dose + smoker + ward
report <- function(key, fit, covariance = vcov(fit)) {
  errors <- sqrt(diag(covariance))
  put(paste0(key, ".coefficients"), coef(fit))
  put(paste0(key, ".errors"), errors)
  put(paste0(key, ".p"), 2 * pnorm(-abs(coef(fit) / errors)))
}
likelihood <- function(key, fit) put(paste0(key, ".likelihood"), c(
  deviance(fit), fit$null.deviance, AIC(fit), BIC(fit),
  pchisq(fit$null.deviance - deviance(fit), length(coef(fit)) - 1, lower.tail = FALSE)))

plain <- glm(model, binomial, visits, control = tight)
report("plain", plain)
likelihood("plain", plain)
report("robust", plain, sandwich::vcovHC(plain, "HC0"))
report("cluster", plain, sandwich::vcovCL(plain, ~clinic, type = "HC0", cadjust = TRUE))
repeated <- glm(model, binomial, visits[rep(1:n, visits$copies), ], control = tight)
report("weight", repeated)
likelihood("weight", repeated)
report("weight-robust", repeated, sandwich::vcovHC(repeated, "HC0"))
shifted <- glm(model, binomial, visits, offset = shift, control = tight)
report("offset", shifted)
likelihood("offset", shifted)
grouped <- glm(update(model, cbind(hits, tries - hits) ~ .), binomial, visits, control = tight)
report("trials", grouped)
likelihood("trials", grouped)
report("trials-robust", grouped, sandwich::vcovHC(grouped, "HC0"))
visits$even <- n / 2 / ifelse(visits$ill == 1, sum(visits$ill), n - sum(visits$ill))
balanced <- suppressWarnings(glm(model, binomial, visits, weights = even, control = tight))
report("balanced", balanced)
report("balanced-robust", balanced, sandwich::vcovHC(balanced, "HC0"))
report("firth", glm(model, binomial, visits, method = brglm2::brglmFit, type = "AS_mean", epsilon = 1e-12))

# The penalty sees numeric columns at a population standard deviation of 1, and 0/1 terms as they are.
x <- model.matrix(plain)[, -1]
spread <- apply(x, 2, function(v) if (all(v %in% 0:1)) 1 else sqrt(mean((v - mean(v))^2)))
for (ratio in c(0, 0.3, 1)) {
  fit <- glmnet::glmnet(sweep(x, 2, spread, "/"), visits$ill, "binomial", alpha = ratio, lambda = 0.02,
                        standardize = FALSE, thresh = 1e-16)
  w <- as.numeric(fit$beta)
  z <- fit$a0 + x %*% (w / spread)
  put(paste0("objective.", ratio), mean(log1p(exp(z)) - visits$ill * z) + 0.02 * sum(ratio * abs(w) + (1 - ratio) / 2 * w^2))
  put(paste0("zeros.", ratio), sum(w == 0))
}

# Two discrete columns give many tied scores. The line is of the other label column, so that it is not just 0 and 1.
tied <- glm(ill ~ smoker + ward, binomial, visits, control = tight)
z <- round(predict(tied), 10)
y <- as.integer(visits$hits > 0)
put("tied.auc", as.numeric(pROC::ci.auc(pROC::roc(y, z, levels = 0:1, direction = "<"), method = "delong")))
put("tied.ks", suppressWarnings(ks.test(z[y == 1], z[y == 0]))$statistic)
put("tied.line", coef(glm(y ~ z, binomial, control = tight)))
put("tied.losses", c(mean(log1p(exp(z)) - y * z), mean((plogis(z) - y)^2)))
writeLines(lines, "expected.properties")
