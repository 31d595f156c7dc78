package dev.logit.plugins.json;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.ModelFormat;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** Saves and loads models in the format that {@code docs/model-format.md} describes. Thread-safe. */
public final class JsonModelFormat implements ModelFormat {
    /** The {@code format_version} that this release writes, and the newest that it reads. */
    static final int VERSION = 1;

    private static final int DEEPEST_NESTING = 32;

    /** Creates the format. */
    public JsonModelFormat() {}

    @Override
    public String name() {
        return "json";
    }

    @Override
    public String description() {
        return "The model file: readable JSON, format " + VERSION;
    }

    @Override
    public void write(Model model, OutputStream output) throws IOException {
        try {
            Consistency.check(model);
        } catch (Damage damage) {
            throw LogitException.data("This model cannot be saved: " + damage.getMessage() + ".");
        }
        try (JsonOutput json = new JsonOutput(Jackson.FACTORY, output)) {
            ModelJson.write(model, json);
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        }
    }

    @Override
    public Model read(InputStream input, String name) throws IOException {
        try (JsonParser parser = Jackson.FACTORY.createParser(ObjectReadContext.empty(), input)) {
            Model model = ModelJson.read(new JsonInput(parser, name).readDocument());
            Consistency.check(model);
            return model;
        } catch (Damage damage) {
            throw damaged(name, damage.getMessage());
        } catch (UnexpectedEndOfInputException cut) {
            throw damaged(name, "it ends too early, as a file does that was cut short");
        } catch (JacksonException failure) {
            if (failure.getCause() instanceof IOException cause && !(cause instanceof CharConversionException)) {
                throw cause;
            }
            int line = failure.getLocation() == null ? 0 : failure.getLocation().getLineNr();
            throw damaged(name, (line > 0 ? "line " + line : "it") + " is not valid JSON");
        }
    }

    private static LogitException damaged(String name, @Nullable String cause) {
        return LogitException.data(
                "%s is a damaged model file: %s. Restore it from a copy, or train again.".formatted(name, cause));
    }

    /** Apart, so that finding this plugin does not load Jackson. */
    private static final class Jackson {
        static final JsonFactory FACTORY = JsonFactory.builder()
                .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                // A failed write must not be completed into something that parses.
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                // Double.toString gives other digits on JDK 17 than on later ones.
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(DEEPEST_NESTING)
                        // The key of an option can hold a column's name, which is as long as a cell may be.
                        .maxNameLength(StreamReadConstraints.DEFAULT_MAX_STRING_LEN)
                        .build())
                .build();

        private Jackson() {}
    }
}
