package dev.logit.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DatabaseSqliteTest extends DatabaseContract {
    @Override
    String dialect() {
        return "sqlite";
    }

    @Override
    String url() {
        return "jdbc:sqlite:" + folder.resolve("bank.db");
    }

    @Test
    void leavesOutDocumentsAndSaysSo() throws Exception {
        execute("ALTER TABLE loans ADD COLUMN extra JSON", "UPDATE loans SET extra = '[' || (serial_no % 2) || ']'");
        Run trained = trainOnTable();
        assertThat(trained.coefficients().keySet()).noneMatch(term -> term.startsWith("extra"));
        assertThat(trained.json().get("left_out").toString()).contains("extra");
    }
}
