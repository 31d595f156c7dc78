package dev.logit.plugins.json;

/** What is wrong with a model, as a clause. {@link JsonModelFormat} adds the file's name and what to try. */
final class Damage extends RuntimeException {
    Damage(String clause) {
        super(clause);
    }
}
