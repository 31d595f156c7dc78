package dev.logit.bootstrap;

import dev.logit.adapters.cli.Terminal;
import java.nio.file.Path;
import java.util.List;

/** Runs the usual jobs on the bundled sample, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private Rehearsal() {}

    /** Takes the sample file and a folder to write in. */
    public static void main(String[] arguments) {
        String sample = arguments[0];
        String model = Path.of(arguments[1], "model.json").toString();
        String output = Path.of(arguments[1], "output").toString();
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
                System.exit(status);
            }
        }
    }
}
