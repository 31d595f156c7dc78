package dev.logit.adapters.jdbc.connection;

import dev.logit.adapters.jdbc.sql.Engine;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A connection inside a transaction. Closing it rolls back, and leaves the connection as it was found. */
public final class Session implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);

    private final Connection connection;
    private final Deque<Step> undo = new ArrayDeque<>();
    private Engine engine = Engine.OTHER;

    private interface Step {
        void run() throws SQLException;
    }

    private Session(Connection connection) {
        this.connection = connection;
    }

    /** Takes over a connection, and closes it even if this fails. */
    static Session begin(Connection connection, Access access) throws SQLException {
        Session session = new Session(connection);
        try {
            session.configure(access);
            return session;
        } catch (SQLException | RuntimeException failure) {
            session.close();
            throw failure;
        }
    }

    public Connection connection() {
        return connection;
    }

    public Engine engine() {
        return engine;
    }

    public String quote(String name) throws SQLException {
        return engine == Engine.OTHER
                ? Engine.enclose(
                        name,
                        connection.getMetaData().getIdentifierQuoteString().strip())
                : engine.quote(name);
    }

    public void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The rows of a small result as text, NULL being empty. */
    public List<List<String>> rows(String sql, String... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < parameters.length; index++) {
                statement.setString(index + 1, parameters[index]);
            }
            return textOf(statement.executeQuery());
        }
    }

    /** The first column of a small result. */
    public List<String> values(String sql, String... parameters) throws SQLException {
        return rows(sql, parameters).stream().map(row -> row.get(0)).toList();
    }

    /** Reads and closes a small result. */
    public static List<List<String>> textOf(ResultSet result) throws SQLException {
        try (result) {
            List<List<String>> rows = new ArrayList<>();
            int width = result.getMetaData().getColumnCount();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= width; column++) {
                    row.add(Objects.requireNonNullElse(result.getString(column), ""));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    /** Whether this is a connection of PostgreSQL's own driver, and that driver's COPY interface is within reach. */
    public boolean canCopy() throws SQLException {
        try {
            return engine == Engine.POSTGRESQL && connection.isWrapperFor(Class.forName("org.postgresql.PGConnection"));
        } catch (ClassNotFoundException anotherDriver) {
            return false;
        }
    }

    /** Never fails: what was to be kept is committed by now, and a broken connection has nothing to restore. */
    @Override
    public void close() {
        while (!undo.isEmpty()) {
            try {
                undo.pop().run();
            } catch (SQLException broken) {
                LOG.debug("A connection could not be tidied up (SQL state {}).", broken.getSQLState());
            }
        }
    }

    private void configure(Access access) throws SQLException {
        undo.push(connection::close);
        engine = Engine.named(connection.getMetaData().getDatabaseProductName());
        if (access == Access.READ) {
            forbidWriting();
            if (engine == Engine.POSTGRESQL || engine == Engine.MARIADB || engine == Engine.H2) {
                int isolation = connection.getTransactionIsolation();
                connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
                undo.push(() -> connection.setTransactionIsolation(isolation));
            }
        }
        if (engine != Engine.OTHER || connection.getMetaData().supportsTransactions()) {
            boolean autoCommit = connection.getAutoCommit();
            connection.setAutoCommit(false);
            undo.push(() -> {
                // Turning auto-commit on commits, so it must not follow a rollback that failed.
                connection.rollback();
                connection.setAutoCommit(autoCommit);
            });
        }
    }

    private void forbidWriting() throws SQLException {
        if (engine == Engine.SQLITE) {
            String before = values("PRAGMA query_only").get(0);
            execute("PRAGMA query_only = 1");
            undo.push(() -> execute("PRAGMA query_only = " + before));
        } else if (engine != Engine.DUCKDB && !connection.isReadOnly()) {
            try {
                connection.setReadOnly(true);
                undo.push(() -> connection.setReadOnly(false));
            } catch (SQLException refused) {
                // JDBC calls this a hint, and an unknown driver may decline it. The rollback remains.
                if (engine != Engine.OTHER) {
                    throw refused;
                }
            }
        }
    }
}
