package dev.logit.domain.plugin;

import org.jspecify.annotations.Nullable;

/**
 * A setting that a plugin accepts.
 *
 * @param fallback the value when the user gives none, or null if there is then no value
 */
public record Option(String key, @Nullable String fallback, String description) {}
