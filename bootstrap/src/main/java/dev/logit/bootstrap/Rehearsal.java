package dev.logit.bootstrap;

import dev.logit.adapters.cli.Terminal;
import java.nio.file.Path;
import java.util.List;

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
        return 0;
    }
}
