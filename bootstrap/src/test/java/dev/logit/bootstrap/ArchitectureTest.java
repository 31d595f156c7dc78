package dev.logit.bootstrap;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.math.Chance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The layering. Each rule comes with a class that breaks it, so no rule passes by matching nothing. */
class ArchitectureTest {
    private static final String DOMAIN = "dev.logit.domain..";
    private static final String APPLICATION = "dev.logit.application..";
    private static final String ADAPTERS = "dev.logit.adapters..";
    private static final String PLUGINS = "dev.logit.plugins..";
    private static final String LIBRARY = "dev.logit.library..";
    private static final String BOOTSTRAP = "dev.logit.bootstrap..";
    private static final String COMMAND_LINE = "dev.logit.adapters.cli..";
    private static final String INPUT_AND_OUTPUT =
            "java\\.(sql\\..*|net\\..*|nio\\.channels\\..*|nio\\.file\\.Files|io\\.(File|RandomAccessFile).*)";

    private static JavaClasses product;
    private static JavaClasses offenders;

    enum Rule {
        THE_DOMAIN_NEEDS_ONLY_THE_JDK(
                classes()
                        .that()
                        .resideInAPackage(DOMAIN)
                        .should()
                        .onlyDependOnClassesThat()
                        .resideInAnyPackage(DOMAIN, "java..", "org.jspecify.."),
                "domain.math",
                "org.slf4j.Logger logger;"),
        THE_APPLICATION_ADDS_ONLY_LOGGING_AND_NUMERICS(
                classes()
                        .that()
                        .resideInAPackage(APPLICATION)
                        .should()
                        .onlyDependOnClassesThat()
                        .resideInAnyPackage(
                                DOMAIN,
                                APPLICATION,
                                "java..",
                                "org.jspecify..",
                                "org.slf4j..",
                                "org.apache.commons.statistics..",
                                "org.apache.commons.numbers..",
                                "ch.randelshofer.fastdoubleparser.."),
                "application.output",
                "dev.logit.adapters.files.AtomicFiles files;"),
        THE_CORE_OPENS_NO_FILE_OR_CONNECTION(
                noClasses()
                        .that()
                        .resideInAnyPackage(DOMAIN, APPLICATION)
                        .should()
                        .dependOnClassesThat()
                        .haveNameMatching(INPUT_AND_OUTPUT),
                "application.source",
                "boolean exists = java.nio.file.Files.exists(null);"),
        ADAPTERS_AND_PLUGINS_DO_NOT_KNOW_EACH_OTHER(
                slices().matching("dev.logit.[adapters|plugins].(*)..").should().notDependOnEachOther(),
                "plugins.json",
                "dev.logit.adapters.files.AtomicFiles files;"),
        ADAPTERS_AND_PLUGINS_DO_NOT_KNOW_WHO_ASSEMBLES_THEM(
                noClasses()
                        .that()
                        .resideInAnyPackage(ADAPTERS, PLUGINS)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(LIBRARY, BOOTSTRAP),
                "adapters.csv",
                "dev.logit.library.plugins.PluginCatalog catalog;"),
        GUICE_AND_LOGBACK_STAY_IN_BOOTSTRAP(
                noClasses()
                        .that()
                        .resideOutsideOfPackage(BOOTSTRAP)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage("com.google..", "jakarta.inject..", "ch.qos.logback.."),
                "adapters.cli",
                "com.google.inject.Injector injector;"),
        PICOCLI_STAYS_IN_THE_COMMAND_LINE(
                noClasses()
                        .that()
                        .resideOutsideOfPackage(COMMAND_LINE)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage("picocli.."),
                "plugins.pmml",
                "picocli.CommandLine line;"),
        THE_LIBRARY_IS_FREE_OF_THE_COMMAND_LINE_AND_THE_DRIVERS(
                noClasses()
                        .that()
                        .resideInAPackage(LIBRARY)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(
                                COMMAND_LINE,
                                BOOTSTRAP,
                                "org.postgresql..",
                                "org.mariadb..",
                                "org.sqlite..",
                                "org.h2.."),
                "library",
                "dev.logit.adapters.cli.Terminal terminal;"),
        ONLY_THE_COMMAND_LINE_PRINTS(
                noClasses().that().resideOutsideOfPackage(COMMAND_LINE).should(ACCESS_STANDARD_STREAMS),
                "library",
                "{ System.out.println(); }"),
        ONLY_BOOTSTRAP_EXITS(
                noClasses()
                        .that()
                        .resideOutsideOfPackage(BOOTSTRAP)
                        .should()
                        .callMethod(System.class, "exit", int.class),
                "adapters.cli",
                "{ System.exit(1); }"),
        PACKAGES_FORM_NO_CYCLE(
                slices().matching("dev.logit.(**)").should().beFreeOfCycles(),
                "domain.error",
                "dev.logit.domain.math.Chance chance;"),
        PACKAGES_SAY_WHAT_THEY_ARE_ABOUT(
                noClasses().should().resideInAnyPackage("..util..", "..impl..", "..common.."), "domain.util", "");

        private final ArchRule check;
        private final String offence;

        Rule(ArchRule check, String offendingPackage, String offendingMember) {
            this.check = check;
            this.offence = "package dev.logit.%s; class %s { %s }".formatted(offendingPackage, name(), offendingMember);
        }
    }

    @BeforeAll
    static void importClasses(@TempDir Path folder) throws IOException {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .withImportOption(location -> !location.contains("testkit") && !location.contains("-tests.jar"))
                .importPackages("dev.logit");

        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        for (Rule rule : Rule.values()) {
            arguments.add(Files.writeString(folder.resolve(rule + ".java"), rule.offence)
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        // With the classes that the offenders point at, since slices and cycles have two ends.
        offenders = new ClassFileImporter()
                .importUrls(List.of(
                        folder.toUri().toURL(),
                        Chance.class.getResource("Chance.class"),
                        LogitException.class.getResource("LogitException.class"),
                        Main.class.getResource("/dev/logit/adapters/files/AtomicFiles.class")));
    }

    @ParameterizedTest
    @EnumSource
    void theProductKeeps(Rule rule) {
        rule.check.check(product);
    }

    @ParameterizedTest
    @EnumSource
    void anOffenderBreaks(Rule rule) {
        assertThat(rule.check.evaluate(offenders).getFailureReport().getDetails())
                .anyMatch(detail -> detail.contains(rule.name()));
    }
}
