package dev.logit.plugins.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Model;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.h2.tools.Server;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar under spark-submit, on a Spark that has none of logit's libraries. */
@OnCluster
class SubmitTest {
    private static final String PASSWORD = "tulip-5731";
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
    private static final Path HOME = Path.of(System.getenv().getOrDefault("SPARK_HOME", ""));

    @TempDir
    Path folder;

    @BeforeAll
    static void freeTheWorkers() {
        Driver.stop();
    }

    @Test
    void csv() throws Exception {
        Path loans = Loans.write(folder);

        String output = submit("loans.csv", "--report", "report.html");

        Loans.assertSame(
                saved(), Logit.create().train(Data.file(loans), Loans.options()).model());
        assertThat(output).contains("channel=kiosk").doesNotContain("DAGScheduler");
        assertThat(folder.resolve("report.html")).content().contains("kiosk");
    }

    @Test
    void aTableWhosePasswordIsInNoLog() throws Exception {
        System.setProperty("h2.bindAddress", "127.0.0.1");
        Server server = Server.createTcpServer("-tcpPort", "0").start();
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:bank", "analyst", PASSWORD)) {
            connection
                    .createStatement()
                    .execute(
                            "CREATE TABLE loans (serial INT PRIMARY KEY, income DOUBLE, region VARCHAR, defaulted VARCHAR) AS"
                                    + " SELECT ROWNUM(), income, region, defaulted FROM CSVREAD('" + Loans.write(folder)
                                    + "', NULL, 'charset=UTF-8')");
            String url = "jdbc:h2:tcp://127.0.0.1:" + server.getPort() + "/mem:bank;USER=analyst;PASSWORD=" + PASSWORD;
            Path drivers = Files.createDirectory(folder.resolve("drivers"));
            Files.copy(
                    Path.of(Server.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI()),
                    drivers.resolve("h2.jar"));

            String output = submit(url, "--table", "loans", "--plugins", "drivers", "--verbose");

            Loans.assertSame(
                    saved(),
                    Logit.create()
                            .train(Data.table(url, "loans"), Loans.options())
                            .model());
            assertThat(saved().summary().leftOut()).containsExactly(new LeftOut("SERIAL", LeftOut.Reason.IDENTIFIER));
            assertThat(output).contains("DAGScheduler").doesNotContain(PASSWORD);
            assertThat(folder.resolve("model.json")).content().doesNotContain(PASSWORD);
            assertThat(clusterLogs())
                    .contains("--add-modules=jdk.incubator.vector", "Finished task")
                    .doesNotContain(PASSWORD);
        } finally {
            server.stop();
        }
    }

    private String submit(String... arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(HOME.resolve("bin/spark-submit").toString(), "--master", Driver.MASTER));
        command.addAll(List.of(
                "--driver-java-options", QUICK_START, "--conf", "spark.executor.extraJavaOptions=" + QUICK_START));
        command.addAll(List.of("--conf", "spark.ui.enabled=false", Driver.JAR.toString(), "train"));
        command.addAll(List.of(arguments));
        command.addAll(List.of("--target", "defaulted", "--engine", "spark", "-o", "model.json"));
        Path log = folder.resolve("submit.log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(5, TimeUnit.MINUTES);
            String output = Files.readString(log);
            assertThat(ended && process.exitValue() == 0).as("%s", output).isTrue();
            return output;
        } finally {
            process.destroyForcibly();
        }
    }

    private Model saved() {
        return Logit.create().load(folder.resolve("model.json"));
    }

    /** Of the master, the workers and the executors. */
    private static String clusterLogs() throws IOException {
        StringBuilder logs = new StringBuilder();
        for (String worker : List.of("first", "second")) {
            logs.append(Files.readString(HOME.resolve(worker + ".log"), ISO_8859_1));
            try (Stream<Path> files = Files.walk(HOME.resolve(worker))) {
                for (Path file : files.filter(path -> path.endsWith("stderr")).toList()) {
                    logs.append(Files.readString(file, ISO_8859_1));
                }
            }
        }
        return logs + Files.readString(HOME.resolve("master.log"), ISO_8859_1);
    }
}
