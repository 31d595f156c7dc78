package dev.logit.adapters.jdbc.connection;

import dev.logit.domain.error.LogitException;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;

/** A database behind the host program's {@link DataSource}. Two are equal if they share it. */
public record PooledDatabase(DataSource pool) implements Database {
    private static final Failures FAILURES = new Failures(List.of());

    @Override
    public String name() {
        return "the data source";
    }

    @Override
    public Session connect(Access access) {
        try {
            return Session.begin(pool.getConnection(), access);
        } catch (SQLException failure) {
            throw explain("Cannot connect to " + name(), failure);
        }
    }

    /** The pool is the host's, and may have no second connection to give. */
    @Override
    public int mostConnections() {
        return 1;
    }

    @Override
    public LogitException explain(String action, SQLException failure) {
        return FAILURES.of(action, failure);
    }
}
