package dev.logit.plugins.spark;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** A suite that needs the cluster that {@code .ci/spark} starts. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfEnvironmentVariable(named = "LOGIT_TEST_SPARK", matches = ".+")
@interface OnCluster {}
