package dev.logit.plugins.spark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The layering of this module, which the default build does not see. A rule fails if it matches no class. */
class ArchitectureTest {
    private static final String ENTRY = "dev.logit.plugins.spark";
    private static final JavaClasses MODULE = new ClassFileImporter().importPath("target/classes");

    @Test
    void onlyTheEntryPointsKnowMoreThanTheCoreAndSpark() {
        classes()
                .that()
                .resideOutsideOfPackage(ENTRY)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        ENTRY + ".*",
                        "dev.logit.domain..",
                        "dev.logit.application..",
                        "java..",
                        "org.jspecify..",
                        "org.apache.spark..",
                        "scala..",
                        "com.esotericsoftware.kryo..")
                .check(MODULE);
    }

    @Test
    void noMathematicsIsWrittenHere() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.logit.domain.kernel..",
                        "dev.logit.domain.optimize..",
                        "dev.logit.application.objective..",
                        "org.apache.spark.ml..")
                .check(MODULE);
    }

    @Test
    void nothingPrintsAndPackagesFormNoCycle() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(MODULE);
        slices().matching("dev.logit.(**)").should().beFreeOfCycles().check(MODULE);
    }

    @Test
    @OnCluster
    void theJarBringsNeitherSparkNorAnotherLog() throws IOException {
        try (ZipFile jar = new ZipFile(Driver.JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("dev/logit/plugins/spark/SparkMain.class")
                    .noneMatch(name -> name.matches("(org/apache/spark|scala|org/slf4j|ch/qos|com/google)/.*"));
        }
    }
}
