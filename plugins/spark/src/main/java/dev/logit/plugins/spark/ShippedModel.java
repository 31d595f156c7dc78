package dev.logit.plugins.spark;

import dev.logit.domain.model.Model;
import dev.logit.domain.model.ModelFormat;
import dev.logit.domain.scoring.PreparedScorer;
import dev.logit.domain.scoring.Scorer;
import dev.logit.library.plugins.PluginCatalog;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model on its way to the executors, as its model file. Each of them reads it once. */
final class ShippedModel implements Serializable {
    private final byte[] json;
    private transient volatile @Nullable Unpacked unpacked;

    record Unpacked(Model model, PreparedScorer scorer) {}

    ShippedModel(Model model) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try (PluginCatalog catalog = PluginCatalog.load(List.of())) {
            catalog.named(ModelFormat.class, "json").write(model, output);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        this.json = output.toByteArray();
    }

    Unpacked unpack() throws IOException {
        Unpacked known = unpacked;
        if (known == null) {
            try (PluginCatalog catalog = PluginCatalog.load(List.of())) {
                Model model =
                        catalog.named(ModelFormat.class, "json").read(new ByteArrayInputStream(json), "The model");
                known = new Unpacked(model, new Scorer(model).prepared());
            }
            unpacked = known;
        }
        return known;
    }
}
