package dev.logit.plugins.pmml;

import java.util.Collection;

/** PMML's expressions. */
final class Expressions {
    private Expressions() {}

    static Element apply(String function, Element... arguments) {
        return new Element("Apply", "function", function).with(arguments);
    }

    static Element choose(Element condition, Element then, Element otherwise) {
        return apply("if", condition, then, otherwise);
    }

    static Element field(String name) {
        return new Element("FieldRef", "field", name);
    }

    static Element number(double value) {
        return new Element("Constant", "dataType", "double").withText(spell(value));
    }

    static Element text(String value) {
        return new Element("Constant", "dataType", "string").withText(value);
    }

    /** Digits that give the very double back. */
    static String spell(double value) {
        return Double.toString(value);
    }

    /** Whether the text is one of the words. */
    static Element isOneOf(Element text, Collection<String> words) {
        return apply("matches", text, text(Rewrite.wholeWords(words)));
    }
}
