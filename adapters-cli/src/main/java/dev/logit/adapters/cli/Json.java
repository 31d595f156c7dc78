package dev.logit.adapters.cli;

import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Streams one JSON object. */
final class Json {
    private final JsonGenerator generator;

    Json(OutputStream output) {
        generator = new JsonFactory().createGenerator(new Indented(), output);
        generator.writeStartObject();
    }

    Json put(String key, @Nullable String value) {
        generator.writeStringProperty(key, value);
        return this;
    }

    Json put(String key, boolean value) {
        generator.writeBooleanProperty(key, value);
        return this;
    }

    Json count(String key, long value) {
        generator.writeNumberProperty(key, value);
        return this;
    }

    /** JSON has no infinity, so an odds ratio that overflows is null. */
    Json number(String key, @Nullable Double value) {
        if (value == null || !Double.isFinite(value)) {
            generator.writeNullProperty(key);
        } else {
            generator.writeNumberProperty(key, value);
        }
        return this;
    }

    Json texts(String key, List<String> values) {
        generator.writeArrayPropertyStart(key);
        values.forEach(generator::writeString);
        generator.writeEndArray();
        return this;
    }

    /** An object whose members the consumer puts, or null. */
    <T> Json object(String key, @Nullable T value, Consumer<T> members) {
        generator.writeName(key);
        if (value == null) {
            generator.writeNull();
        } else {
            enclose(value, members);
        }
        return this;
    }

    <T> Json objects(String key, List<T> values, Consumer<T> members) {
        generator.writeArrayPropertyStart(key);
        for (T value : values) {
            enclose(value, members);
        }
        generator.writeEndArray();
        return this;
    }

    void finish() {
        generator.writeEndObject();
        generator.writeRaw('\n');
        generator.flush();
    }

    private <T> void enclose(T value, Consumer<T> members) {
        generator.writeStartObject();
        members.accept(value);
        generator.writeEndObject();
    }

    private static final class Indented extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            Separators separators = Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator("");
            return new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter);
        }
    }
}
