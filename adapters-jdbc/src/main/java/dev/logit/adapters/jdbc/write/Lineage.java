package dev.logit.adapters.jdbc.write;

import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.read.JdbcTable;
import dev.logit.adapters.jdbc.schema.Relation;
import dev.logit.adapters.jdbc.sql.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whether a source's rows may come from a given table. Where it cannot be sure, it says that they may. */
final class Lineage {
    private static final String VIEWS =
            "SELECT table_schema, table_name, view_definition FROM information_schema.views";

    // Dropping a partition takes rows from its parent, and dropping the parent takes the partition.
    private static final String POSTGRESQL_LINKS = """
            SELECT schemaname::text, viewname::text, definition FROM pg_views
            WHERE schemaname NOT IN ('pg_catalog', 'information_schema')
            UNION ALL
            SELECT nspname, relname, (inhrelid::int8 + inhparent::int8 - c.oid::int8)::regclass::text
            FROM pg_inherits JOIN pg_class c ON c.oid IN (inhrelid, inhparent) JOIN pg_namespace n ON n.oid = relnamespace""";

    private Lineage() {}

    static boolean mayRead(JdbcTable source, Session destination, Relation table) throws SQLException {
        if (source.session().engine() != destination.engine()
                || !identity(source.session(), table).equals(identity(destination, table))) {
            return false;
        }
        Relation read = source.selection().table();
        if (read != null && read.name().equals(table.name()) && read.namespace().equals(table.namespace())) {
            return true;
        }
        List<List<String>> links = links(source.session());
        Deque<String> texts = new ArrayDeque<>();
        if (read == null) {
            texts.add(source.selection().sql());
        } else {
            follow(
                    links,
                    link -> link.get(0).equals(read.namespace()) && link.get(1).equals(read.name()),
                    texts);
        }
        while (!texts.isEmpty()) {
            String sql = texts.pop();
            if (mentions(sql, table.namespace(), table.name())) {
                return true;
            }
            follow(links, link -> mentions(sql, link.get(0), link.get(1)), texts);
        }
        return false;
    }

    /** Whether SQL has the name as a word, either bare or after its own schema. */
    private static boolean mentions(String sql, String namespace, String name) {
        String bare = withoutQuotes(sql);
        Matcher found = Pattern.compile(
                        "(?<![\\w$])" + Pattern.quote(withoutQuotes(name)) + "(?![\\w$])",
                        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS)
                .matcher(bare);
        while (found.find()) {
            String before = bare.substring(0, found.start()).toLowerCase(Locale.ROOT);
            if (!before.endsWith(".")
                    || before.endsWith(withoutQuotes(namespace).toLowerCase(Locale.ROOT) + ".")) {
                return true;
            }
        }
        return false;
    }

    /** Quotes beside a dot vanish, and the others part words, as in FROM"loans". */
    private static String withoutQuotes(String sql) {
        return sql.replaceAll("[\"`'\\[\\] ]*\\.[\"`'\\[\\] ]*", ".")
                .replaceAll("[\"`'\\[\\]]+", " ")
                .strip();
    }

    private static void follow(List<List<String>> links, Predicate<List<String>> reached, Deque<String> texts) {
        links.removeIf(link -> reached.test(link) && texts.add(link.get(2)));
    }

    /** Each view's schema, name and definition. */
    private static List<List<String>> links(Session session) throws SQLException {
        return switch (session.engine()) {
            case POSTGRESQL -> session.rows(POSTGRESQL_LINKS);
            case SQLITE -> session.rows("SELECT 'main', name, sql FROM sqlite_master WHERE type = 'view'");
            case MARIADB, H2, DUCKDB -> session.rows(VIEWS);
            case OTHER -> new ArrayList<>();
        };
    }

    /** What is equal for two connections to one database, however their URLs spell it. */
    private static Object identity(Session session, Relation table) throws SQLException {
        return switch (session.engine()) {
            // Object ids are also equal on a replica.
            case POSTGRESQL ->
                session.rows(
                        "SELECT datname, oid, to_regclass(?)::oid FROM pg_database WHERE datname = current_database()",
                        table.sql(session));
            case MARIADB -> session.rows("SELECT @@hostname, @@port");
            case SQLITE -> file(session, "SELECT file FROM pragma_database_list WHERE name = 'main'");
            case H2 -> session.rows("SELECT DATABASE_PATH(), DATABASE()");
            case DUCKDB ->
                file(session, "SELECT path FROM duckdb_databases() WHERE database_name = current_database()");
            case OTHER -> Engine.OTHER;
        };
    }

    private static Object file(Session session, String query) throws SQLException {
        Path file = Path.of(session.values(query).get(0));
        try {
            return file.toRealPath();
        } catch (IOException notAFile) {
            return file;
        }
    }
}
