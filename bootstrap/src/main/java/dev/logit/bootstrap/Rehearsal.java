package dev.logit.bootstrap;

import static java.util.Objects.requireNonNull;

import dev.logit.adapters.cli.Terminal;
import dev.logit.application.plugin.KernelChoice;
import dev.logit.library.plugins.PluginCatalog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Runs the usual jobs on the bundled sample, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    /** Names the folder to write in. A main class of its own would miss what the JVM loads for {@code -jar}. */
    static final String PROPERTY = "logit.rehearsal";

    private Rehearsal() {}

    static int run(String sample, String folder) {
        String model = Path.of(folder, "model.json").toString();
        String output = Path.of(folder, "output").toString();
        List<List<String>> jobs = List.of(
                List.of("train", sample, "--target", "fraud", "-o", model),
                List.of("train", sample, "--target", "fraud", "--cv", "2", "--report", output, "--json"),
                List.of("train", sample, "--target", "fraud", "--penalty", "l1", "--lambda", "0.01"),
                List.of("predict", model, sample, "--reasons", "1", "-o", output),
                List.of("evaluate", model, sample),
                List.of("show", model),
                List.of("train", "--help"));
        for (List<String> job : jobs) {
            int status = Main.run(Terminal.system(), job.toArray(new String[0]));
            if (status != 0) {
                return status;
            }
        }
        loadDatabaseClasses();
        warmKernels();
        return 0;
    }

    /** The sample is too small for any kernels but the plain ones. */
    private static void warmKernels() {
        try (PluginCatalog plugins = PluginCatalog.load(List.of())) {
            KernelChoice.forWork(KernelChoice.LEAST_WORK, new VectorModule(plugins))
                    .warmUp();
        }
    }

    /** No server is at hand to rehearse with, so these jars' classes are loaded by name. */
    private static void loadDatabaseClasses() {
        Path lib = requireNonNull(Installation.find().home()).resolve("lib");
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(lib, "*{adapters-jdbc,postgresql}*.jar")) {
            for (Path jar : jars) {
                try (JarFile file = new JarFile(jar.toFile())) {
                    file.stream()
                            .map(JarEntry::getName)
                            .filter(name -> name.endsWith(".class"))
                            .forEach(Rehearsal::load);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void load(String entry) {
        try {
            Class.forName(
                    entry.replaceFirst("\\.class$", "").replace('/', '.'), false, Rehearsal.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError optional) {
            // The driver has classes for libraries that are not shipped, and no job loads those.
        }
    }
}
