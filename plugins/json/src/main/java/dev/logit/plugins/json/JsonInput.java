package dev.logit.plugins.json;

import dev.logit.domain.error.LogitException;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;

/**
 * Reads a model file into {@link Fields}, whatever the order of its keys. Levels and sparse terms can number millions,
 * so each becomes its final object as soon as it is read.
 */
final class JsonInput {
    private static final String VERSION_KEY = "format_version";

    private final JsonParser parser;
    private final String name;

    JsonInput(JsonParser parser, String name) {
        this.parser = parser;
        this.name = name;
    }

    Fields readDocument() {
        if (!startsAnObject()) {
            throw notAModel();
        }
        Fields document = readObject();
        if (!document.has(VERSION_KEY)) {
            throw notAModel();
        }
        if (document.count(VERSION_KEY) != JsonModelFormat.VERSION) {
            throw new Damage("no release writes its " + VERSION_KEY);
        }
        if (parser.nextToken() != null) {
            throw new Damage("more follows the model on line " + line());
        }
        return document;
    }

    private boolean startsAnObject() {
        try {
            JsonToken first = parser.nextToken();
            if (first == null) {
                throw new Damage("it is empty");
            }
            return first == JsonToken.START_OBJECT;
        } catch (StreamReadException notJson) {
            return false;
        }
    }

    private Fields readObject() {
        Fields fields = new Fields(line());
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            Object value = readValue(parser.nextToken(), key);
            // At once, because the rest of a newer file may look like damage.
            if (key.equals(VERSION_KEY) && value instanceof Long version && version > JsonModelFormat.VERSION) {
                throw newer(version);
            }
            fields.add(key, value);
        }
        return fields;
    }

    private Object readValue(JsonToken token, String key) {
        return switch (token) {
            case START_OBJECT -> readObject();
            case START_ARRAY -> readList(key);
            case VALUE_STRING -> parser.getString();
            case VALUE_NUMBER_INT -> readWholeNumber();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> Fields.NULL;
        };
    }

    /** Tools that rewrite JSON may spell a large double without an exponent. */
    private Object readWholeNumber() {
        if (parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
            return parser.getDoubleValue();
        }
        return parser.getLongValue();
    }

    private List<Object> readList(String key) {
        List<Object> elements = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            Object element = readValue(token, key);
            elements.add(element instanceof Fields fields ? FeatureJson.readElement(key, fields) : element);
        }
        return elements;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private LogitException notAModel() {
        return LogitException.data(
                "%s is not a model file: it is not JSON with a %s. Give the file that 'logit train -o' wrote."
                        .formatted(name, VERSION_KEY));
    }

    private LogitException newer(long version) {
        return LogitException.data(
                "%s comes from a newer version of logit: its %s is %s, and this version reads up to %s. Upgrade logit."
                        .formatted(name, VERSION_KEY, version, JsonModelFormat.VERSION));
    }
}
