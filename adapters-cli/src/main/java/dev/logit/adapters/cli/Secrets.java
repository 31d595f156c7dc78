package dev.logit.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Knows the passwords of a run, and takes them out of any message, whoever wrote it. */
final class Secrets {
    static final String VARIABLE = "LOGIT_PASSWORD";

    private static final String MASK = "***";
    private static final String KEY = "(?i)(?:password\\d?|passwd|pwd|secret|token)\\s*=\\s*";
    private static final int LONGEST_COMMON_WORD = 8;

    private final List<String> line;
    private final Map<String, String> environment;
    private volatile @Nullable String typed;

    Secrets(List<String> line, Map<String, String> environment) {
        this.line = line;
        this.environment = environment;
    }

    /** Whether a URL brings its own password. */
    static boolean areIn(String url) {
        return !find(url).isEmpty();
    }

    /** The password from the environment or from the prompt. */
    Optional<String> password() {
        return Optional.ofNullable(environment.getOrDefault(VARIABLE, typed));
    }

    void remember(String password) {
        typed = password;
    }

    String redact(String message) {
        List<String> secrets = new ArrayList<>();
        password().ifPresent(secrets::add);
        for (String word : line) {
            for (String secret : find(word)) {
                secrets.add(secret);
                secrets.add(decoded(secret));
            }
        }
        secrets.removeIf(String::isBlank);
        secrets.sort(Comparator.comparingInt(String::length).reversed());
        String redacted = message;
        for (String secret : secrets) {
            // Masking "a" or "postgres" inside other words would garble the message and give the password away.
            redacted = secret.length() > LONGEST_COMMON_WORD
                    ? redacted.replace(secret, MASK)
                    : redacted.replaceAll("(?<!\\p{Alnum})" + Pattern.quote(secret) + "(?!\\p{Alnum})", MASK);
        }
        // A long value may have been cut short on its way into the message.
        return redacted.replaceAll("(" + KEY + ")[^\\s&;']*\\.\\.\\.", "$1" + MASK)
                .replaceAll("(//[^\\s/:@]*:)[^\\s@']*\\.\\.\\.", "$1" + MASK);
    }

    private static List<String> find(String word) {
        List<String> patterns = List.of(
                // Drivers differ on what ends a value, so each reading counts.
                KEY + "([^&]+)",
                KEY + "([^;]+)",
                KEY + "([^&;,)]+)",
                KEY + "\\{(.+)}",
                "//[^/:@?;]*:(?!\\d+[/?;])(.+)@",
                "^jdbc:oracle:\\w+:[^/@]+/(.+)@");
        List<String> found = new ArrayList<>();
        if (word.contains("=") || word.contains("@")) {
            for (String pattern : patterns) {
                Pattern.compile(pattern).matcher(word).results().forEach(match -> found.add(match.group(1)));
            }
        }
        return found;
    }

    private static String decoded(String secret) {
        try {
            return URLDecoder.decode(secret, UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return secret;
        }
    }
}
