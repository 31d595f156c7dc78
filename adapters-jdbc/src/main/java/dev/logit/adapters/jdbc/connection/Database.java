package dev.logit.adapters.jdbc.connection;

import dev.logit.domain.error.LogitException;
import java.sql.SQLException;

/** A database to which connections can be made. */
public interface Database {
    /** What to call it in messages. Never holds credentials. */
    String name();

    /** Connects and begins a transaction, or fails with a {@link LogitException} that says what to try. */
    Session connect(Access access);

    /** How many connections one reading may hold at once. */
    int mostConnections();

    /**
     * Words a driver's failure for the user, with no secret in the message or its causes.
     *
     * @param action what failed, such as "Cannot read loans"
     */
    LogitException explain(String action, SQLException failure);
}
