package dev.logit.bootstrap;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class DatabaseH2Test extends DatabaseContract {
    @Override
    String dialect() {
        return "h2";
    }

    @Override
    String url() {
        return "jdbc:h2:" + folder.resolve("bank") + ";USER=ann;PASSWORD=s3cret";
    }

    @Test
    void showsThePasswordNowhere() throws IOException {
        assertPasswordStaysSecret("s3cret");
    }
}
