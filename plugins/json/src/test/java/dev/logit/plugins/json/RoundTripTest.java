package dev.logit.plugins.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;

import dev.logit.domain.model.Model;
import dev.logit.domain.model.ModelFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ServiceLoader;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    @Property(seed = "11", tries = 300)
    void givesBackEveryBit(@ForAll long seed) throws IOException {
        Model model = Models.random(seed);
        byte[] file = Models.save(model);
        Model loaded = Models.load(file);

        assertThat(loaded).isEqualTo(model);
        assertThat(Models.save(loaded)).isEqualTo(file);
    }

    @Test
    void keepsEachLevelAndSparseTermOnOneLine() throws IOException {
        Model model = Models.large(50_000, 20_000);
        byte[] file = Models.save(model);

        assertThat(new String(file, UTF_8).lines().count()).isBetween(70_000L, 70_250L);
        assertThat(Models.load(file).equals(model)).isTrue();
    }

    @Test
    void isFoundAsAPlugin() {
        assertThat(ServiceLoader.load(ModelFormat.class))
                .extracting(ModelFormat::name)
                .containsExactly("json");
    }

    @Test
    void leavesStreamsOpen() throws IOException {
        ByteArrayOutputStream output = spy(new ByteArrayOutputStream());
        new JsonModelFormat().write(Models.random(1), output);
        InputStream input = spy(new ByteArrayInputStream(output.toByteArray()));
        new JsonModelFormat().read(input, "model.json");

        verify(output, never()).close();
        verify(input, never()).close();
    }

    @Test
    void aFailingDeviceIsNotCalledDamage() throws IOException {
        IOException failure = new IOException("Input/output error");
        OutputStream output = mock(OutputStream.class);
        doThrow(failure).when(output).write(any(), anyInt(), anyInt());
        InputStream input = mock(InputStream.class);
        doThrow(failure).when(input).read(any(), anyInt(), anyInt());

        assertThatThrownBy(() -> new JsonModelFormat().write(Models.large(1000, 2), output))
                .isSameAs(failure);
        assertThatThrownBy(() -> new JsonModelFormat().read(input, "model.json"))
                .isSameAs(failure);
    }

    @Test
    void writesNothingThatItWouldRefuseToRead() {
        Model sound = Models.random(1);
        Model unsound = new Model(
                sound.outcome(),
                sound.averageLogOdds() + 1,
                sound.intercept(),
                sound.features(),
                sound.sparseTerms(),
                sound.offset(),
                sound.words(),
                sound.threshold(),
                sound.summary(),
                sound.provenance());
        ByteArrayOutputStream output = new ByteArrayOutputStream();

        assertThatThrownBy(() -> new JsonModelFormat().write(unsound, output)).hasMessageContaining("cannot be saved");
        assertThat(output.size()).isZero();
    }
}
