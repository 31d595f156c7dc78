package dev.logit.adapters.jdbc.write;

import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.application.source.Batch;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;

/** One way to move many rows into a table, by way of a file in a format of its own. */
interface Loader {
    /** Called by many threads at once. */
    byte[] encode(Batch batch);

    /**
     * Loads a file of encoded batches.
     *
     * @param table its quoted name
     */
    void load(Session session, String table, Path file) throws SQLException, IOException;
}
