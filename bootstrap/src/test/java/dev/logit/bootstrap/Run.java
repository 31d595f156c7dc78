package dev.logit.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.adapters.cli.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One whole run of the program in this JVM, wired as {@link Main} wires it. */
record Run(int status, String out, String err) {
    static final Path PAYMENTS = Path.of("..", "examples", "payments.csv");

    /** Runs a command line, whose words may also be paths and numbers. */
    static Run logit(Object... words) {
        return withEnvironment(Map.of(), words);
    }

    static Run withEnvironment(Map<String, String> environment, Object... words) {
        return capture(environment, false, words);
    }

    /** As if both streams were a screen. */
    static Run onTerminal(Map<String, String> environment, Object... words) {
        return capture(environment, true, words);
    }

    static Run withInput(byte[] input, Object... words) {
        InputStream earlier = System.in;
        System.setIn(new ByteArrayInputStream(input));
        try {
            return logit(words);
        } finally {
            System.setIn(earlier);
        }
    }

    static int in(Terminal terminal, Object... words) {
        return Main.run(terminal, Arrays.stream(words).map(Object::toString).toArray(String[]::new));
    }

    Run succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }

    /** Checks the status and that the error came without a stack trace, and gives its message. */
    String failed(int expectedStatus) {
        assertThat(status).as(err).isEqualTo(expectedStatus);
        assertThat(err).contains("Error: ").doesNotContain("\tat ");
        return err;
    }

    /** The output of a run that must have succeeded. */
    JsonNode json() {
        return JsonMapper.shared().readTree(succeeded().out);
    }

    /** The coefficients in the JSON output, by the names of their terms. */
    Map<String, Double> coefficients() {
        Map<String, Double> coefficients = new LinkedHashMap<>();
        for (JsonNode term : json().get("terms")) {
            coefficients.put(
                    term.get("name").asString(), term.get("coefficient").asDouble());
        }
        return coefficients;
    }

    private static Run capture(Map<String, String> environment, boolean interactive, Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new Terminal.Channel(out, interactive),
                new Terminal.Channel(err, interactive),
                environment,
                question -> Optional.empty());
        int status = in(terminal, words);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
