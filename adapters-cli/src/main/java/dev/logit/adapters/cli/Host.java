package dev.logit.adapters.cli;

import dev.logit.application.output.Outputs;
import dev.logit.application.plugin.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What the commands need from the program that runs them. */
public interface Host {
    /** The program's own plugins and those in the folders. Called at most once in a run. */
    Catalog plugins(List<Path> folders);

    Outputs outputs();

    /** Sends the program's log to a receiver that makes it safe to print. Called before {@link #plugins}. */
    default void logTo(Consumer<String> receiver, boolean verbose) {}
}
