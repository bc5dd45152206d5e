package org.warcline.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("org.warcline");

    @Test
    void modulesDependDownwardsAndServicesNeverOnEachOther() {
        var modules = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture();
        List<String> common = List.of("warc", "archive", "events", "service");
        List<String> services = List.of("ingest", "dedupe", "convert", "index");
        for (String module : Stream.of(common, services, List.of("cli"))
                .flatMap(List::stream)
                .toList()) {
            modules = modules.layer(module).definedBy("org.warcline." + module + "..");
        }
        modules = modules.whereLayer("warc").mayNotAccessAnyLayer();
        for (int i = 1; i < common.size(); i++) {
            modules = modules.whereLayer(common.get(i))
                    .mayOnlyAccessLayers(common.subList(0, i).toArray(String[]::new));
        }
        for (String service : services) {
            modules = modules.whereLayer(service).mayOnlyAccessLayers(common.toArray(String[]::new));
        }
        modules.check(PRODUCT);
    }

    @Test
    void theFormatAndTheArchiveKnowNeitherKafkaNorMicronaut() {
        noClasses()
                .that()
                .resideInAnyPackage("org.warcline.warc..", "org.warcline.archive..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.kafka..", "io.micronaut..", "jakarta..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandEmbedsABroker() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.warcline.cli.embedded")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("kafka..")
                .check(PRODUCT);
    }
}
