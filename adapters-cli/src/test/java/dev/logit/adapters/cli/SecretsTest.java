package dev.logit.adapters.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.domain.error.Wording;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://host/shop?user=a&password=s3cr3t&ssl=true",
                "jdbc:postgresql://host:5432/shop?sslpassword=s3cr3t",
                "jdbc:postgresql://analyst:s3cr3t@host:5432/shop",
                "jdbc:h2:./shop;USER=sa;PASSWORD=s3cr3t;IFEXISTS=TRUE",
                "jdbc:sqlserver://host;pwd={s3cr3t}",
                "jdbc:mariadb://address=(host=h)(password=s3cr3t)/shop",
                "jdbc:oracle:thin:analyst/s3cr3t@host:1521:shop",
                "--into-url=jdbc:postgresql://host/shop?password=s3cr%33t"
            })
    void aPasswordInAnyArgumentIsMaskedWhereverItTurnsUp(String word) {
        Secrets secrets = new Secrets(List.of("train", word), Map.of());
        assertThat(Secrets.areIn(word)).isTrue();
        assertThat(secrets.redact("Bad URL " + word)).doesNotContain("s3cr").contains("Bad URL", "jdbc:", "***");
        assertThat(secrets.redact("Login with s3cr3t failed")).isEqualTo("Login with *** failed");
    }

    @Test
    void aPasswordThatWasCutShortIsMaskedToo() {
        String url = "jdbc:postgresql://host/shop?password=correct-horse-battery-staple-and-more";
        assertThat(new Secrets(List.of(url), Map.of()).redact(Wording.quote(url)))
                .doesNotContain("correct");
    }

    @Test
    void aShortPasswordDoesNotRiddleOtherWords() {
        Secrets secrets = new Secrets(List.of(), Map.of(Secrets.VARIABLE, "a"));
        assertThat(secrets.redact("The database refused 'a'.")).isEqualTo("The database refused '***'.");
    }

    @Test
    void aPortOrAUserWithAnAtSignIsNoPassword() {
        assertThat(Secrets.areIn("jdbc:postgresql://host:5432/shop?user=analyst@corp"))
                .isFalse();
    }
}
