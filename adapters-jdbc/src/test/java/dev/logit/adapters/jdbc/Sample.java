package dev.logit.adapters.jdbc;

import dev.logit.application.source.Column;

/**
 * A value of one SQL type, and how it must arrive.
 *
 * @param cell its text as a cell
 */
record Sample(String type, String literal, Column.Storage storage, String cell) {
    static Sample number(String type, String literal, String cell) {
        return new Sample(type, literal, Column.Storage.NUMBER, cell);
    }

    static Sample number(String type, String digits) {
        return number(type, digits, digits);
    }

    static Sample any(String type, String literal, String cell) {
        return new Sample(type, literal, Column.Storage.ANY, cell);
    }

    static Sample text(String type, String text) {
        return any(type, "'" + text + "'", text);
    }

    static Sample temporal(String type, String text) {
        return new Sample(type, "'" + text + "'", Column.Storage.TEMPORAL, text);
    }

    static Sample opaque(String type, String literal, String cell) {
        return new Sample(type, literal, Column.Storage.OPAQUE, cell);
    }
}
