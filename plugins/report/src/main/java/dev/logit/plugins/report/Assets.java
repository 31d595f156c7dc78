package dev.logit.plugins.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** The style sheet and script that every report carries. Neither holds any of the user's text. */
record Assets(String style, String script) {
    static Assets load() throws IOException {
        return new Assets(read("report.css"), read("slider.js"));
    }

    /** A content security policy under which the page can fetch nothing and run only its own script. */
    String policy() {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
            return "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"
                    + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every JDK has SHA-256", impossible);
        }
    }

    private static String read(String name) throws IOException {
        try (InputStream input = requireNonNull(Assets.class.getResourceAsStream(name), name)) {
            return new String(input.readAllBytes(), UTF_8);
        }
    }
}
