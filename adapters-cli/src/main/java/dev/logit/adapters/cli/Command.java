package dev.logit.adapters.cli;

import java.io.IOException;

/** One verb of the command line. It has no state. */
interface Command {
    Syntax syntax();

    void run(Arguments arguments, Session session) throws IOException;
}
