package dev.logit.bootstrap;

import com.google.inject.AbstractModule;
import dev.logit.adapters.files.AtomicFiles;
import dev.logit.application.output.Outputs;

/** The parts that are fixed. All others are plugins, which {@link ProgramHost} finds once it knows the folders. */
final class ProgramModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Outputs.class).toInstance(new AtomicFiles());
        bind(Installation.class).toInstance(Installation.find());
    }
}
