package dev.logit.plugins.json;

import java.io.OutputStream;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Writes indented JSON in which an object may be kept on one line, so that a list of terms reads like a table. */
final class JsonOutput implements AutoCloseable {
    private final JsonGenerator generator;
    private boolean oneLine;

    JsonOutput(JsonFactory factory, OutputStream output) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(separators)
                .withObjectIndenter(new Breaks())
                .withArrayIndenter(new Breaks());
        generator = factory.createGenerator(
                new ObjectWriteContext.Base() {
                    @Override
                    public PrettyPrinter getPrettyPrinter() {
                        return printer;
                    }
                },
                output);
    }

    /** Starts an object: the document, or an element of a list. */
    JsonOutput open() {
        generator.writeStartObject();
        return this;
    }

    JsonOutput open(String key) {
        generator.writeName(key);
        return open();
    }

    /** Keeps the object that was just opened on one line. It must hold no other. */
    JsonOutput onOneLine() {
        oneLine = true;
        return this;
    }

    void end() {
        generator.writeEndObject();
        oneLine = false;
        if (generator.streamWriteContext().inRoot()) {
            generator.writeRaw('\n');
        }
    }

    void openList(String key) {
        generator.writeArrayPropertyStart(key);
    }

    void endList() {
        generator.writeEndArray();
    }

    JsonOutput absent(String key) {
        generator.writeNullProperty(key);
        return this;
    }

    JsonOutput text(String key, @Nullable String value) {
        generator.writeStringProperty(key, value);
        return this;
    }

    JsonOutput texts(String key, Collection<String> values) {
        openList(key);
        for (String value : values) {
            generator.writeString(value);
        }
        endList();
        return this;
    }

    JsonOutput number(String key, double value) {
        generator.writeNumberProperty(key, value);
        return this;
    }

    JsonOutput numberOrNull(String key, @Nullable Double value) {
        return value == null ? absent(key) : number(key, value);
    }

    JsonOutput count(String key, long value) {
        generator.writeNumberProperty(key, value);
        return this;
    }

    JsonOutput flag(String key, boolean value) {
        generator.writeBooleanProperty(key, value);
        return this;
    }

    @Override
    public void close() {
        generator.close();
    }

    /** Line feeds on every system, so that a model is the same file everywhere. */
    private final class Breaks extends DefaultIndenter {
        Breaks() {
            super("  ", "\n");
        }

        @Override
        public void writeIndentation(JsonGenerator target, int level) {
            if (oneLine) {
                target.writeRaw(' ');
            } else {
                super.writeIndentation(target, level);
            }
        }
    }
}
