package dev.logit.plugins.pmml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of a document: the inputs, and those derived from them under names that no input has. */
final class Fields {
    private final Set<String> taken;
    private final @Nullable String required;
    private final List<Element> dictionary = new ArrayList<>();
    private final List<Element> schema = new ArrayList<>();
    private final List<Element> derived = new ArrayList<>();

    /** The two types in use. */
    enum FieldType {
        NUMBER("continuous", "double"),
        TEXT("categorical", "string");

        private final String operations;
        private final String storage;

        FieldType(String operations, String storage) {
            this.operations = operations;
            this.storage = storage;
        }

        Element declare(String tag, String name, String... more) {
            List<String> attributes = new ArrayList<>(List.of("name", name, "optype", operations, "dataType", storage));
            attributes.addAll(List.of(more));
            return new Element(tag, attributes.toArray(new String[0]));
        }
    }

    /**
     * Starts with no field declared.
     *
     * @param required the column without which a row gets no score
     */
    Fields(Collection<String> columns, @Nullable String required) {
        this.required = required;
        taken = new HashSet<>(columns);
    }

    /**
     * Declares a field that the caller gives, and returns its entry in the data dictionary.
     *
     * @param treatment attributes of its mining field
     */
    Element input(String name, FieldType type, String... treatment) {
        List<String> attributes = new ArrayList<>(List.of("name", name));
        attributes.addAll(List.of(treatment));
        if (name.equals(required)) {
            attributes.addAll(List.of("missingValueTreatment", "returnInvalid"));
        }
        schema.add(new Element("MiningField", attributes.toArray(new String[0])));
        Element entry = type.declare("DataField", name);
        dictionary.add(entry);
        return entry;
    }

    /** Declares a field such as {@code effect(amount)}, and returns its name. */
    String derive(String role, String column, FieldType type, Element expression) {
        String name = unusedName(role + "(" + column + ")");
        derived.add(type.declare("DerivedField", name).with(expression));
        return name;
    }

    String unusedName(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name += "_";
        }
        return name;
    }

    Element dataDictionary() {
        return new Element("DataDictionary", "numberOfFields", Integer.toString(dictionary.size())).with(dictionary);
    }

    Element miningSchema() {
        return new Element("MiningSchema").with(schema);
    }

    Element localTransformations() {
        return new Element("LocalTransformations").with(derived);
    }
}
