/** The trained model: immutable, thread-safe, and the owner of its encoding. */
@NullMarked
package dev.logit.domain.model;

import org.jspecify.annotations.NullMarked;
