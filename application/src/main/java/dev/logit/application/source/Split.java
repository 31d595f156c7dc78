package dev.logit.application.source;

import java.io.IOException;

/** A run of rows that one thread reads. Whatever it opens, it closes before it returns. */
@FunctionalInterface
public interface Split {
    void read(RowWriter rows) throws IOException;
}
