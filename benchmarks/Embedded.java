import dev.logit.domain.model.Model;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.nio.file.Path;

/** Embedded FILE [SCORES]: trains through the Java API, and then scores the file if there is somewhere to write. */
public final class Embedded {
    private Embedded() {}

    public static void main(String[] arguments) {
        Logit logit = Logit.create();
        Data data = Data.file(Path.of(arguments[0]));
        Model model = logit.train(data, "y").model();
        if (arguments.length > 1) {
            logit.scores(model, data).keep("y").toFile(Path.of(arguments[1]));
        }
    }
}
