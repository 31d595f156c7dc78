package dev.logit.adapters.jdbc.schema;

import dev.logit.adapters.jdbc.connection.Session;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;

/**
 * A table or view, spelled as its database spells it. A level of naming that the engine lacks is empty.
 *
 * @param kind as the driver words it, such as {@code TABLE} or {@code VIEW}
 */
public record Relation(String catalog, String schema, String name, String kind) {
    /** The schema or, on MariaDB, the database. SQLite's driver reports neither. */
    public String namespace() {
        return !schema.isEmpty() ? schema : !catalog.isEmpty() ? catalog : "main";
    }

    public boolean isTable() {
        return kind.matches("(BASE |PARTITIONED )?TABLE");
    }

    public Relation sibling(String otherName) {
        return new Relation(catalog, schema, otherName, "TABLE");
    }

    /** The qualified name, quoted. */
    public String sql(Session session) throws SQLException {
        StringJoiner parts = new StringJoiner(".");
        for (String part : List.of(catalog, schema, name)) {
            if (!part.isEmpty()) {
                parts.add(session.quote(part));
            }
        }
        return parts.toString();
    }
}
