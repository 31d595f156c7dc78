package dev.logit.bootstrap;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class DatabaseMariadbTest extends DatabaseContract {
    @Override
    String dialect() {
        return "mariadb";
    }

    @Override
    String url() {
        return server("LOGIT_TEST_MARIADB");
    }

    @Override
    String singlePrecision() {
        return "FLOAT";
    }

    @Test
    void showsThePasswordNowhere() throws IOException {
        assertPasswordStaysSecret(url().replaceFirst(".*password=", ""));
    }
}
