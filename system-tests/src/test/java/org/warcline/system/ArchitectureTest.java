package org.warcline.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.Project;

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
        List<String> common = List.of("warc", "archive", "events", "api", "platform");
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

    /** In two libraries, some packages hold released types that need each other. Each such group counts as one package. */
    @Test
    void noPackagesFormACycle() {
        Pattern entangled = Pattern.compile(
                "org\\.warcline\\.(?:(warc)\\.(?:compression|framing|http|record)|(archive)(?:\\.(?:adopted|annotation|copy|custody|json|log|provenance|receipt|status|store|table|takedown))?)");
        SliceAssignment packages = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                return type.getPackageName().startsWith("org.warcline")
                        ? SliceIdentifier.of(entangled
                                .matcher(type.getPackageName())
                                .replaceFirst(found ->
                                        found.group().equals(type.getPackageName()) ? "the core of $1$2" : "$0"))
                        : SliceIdentifier.ignore();
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };
        slices().assignedFrom(packages).should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theFeaturesOfAModuleDependOnEachOtherOneWay() {
        for (String module : List.of("api", "platform", "ingest", "dedupe", "convert", "index", "cli")) {
            slices().matching("org.warcline." + module + ".(*)..")
                    .should()
                    .beFreeOfCycles()
                    .check(PRODUCT);
        }
    }

    @Test
    void everyPackageSaysWhatItIsFor() throws IOException {
        try (Stream<Path> sources = Files.find(
                Project.ROOT,
                20,
                (path, attributes) -> Project.ROOT
                        .relativize(path)
                        .toString()
                        .matches("(common/)?[\\w-]+/src/main/java/.*\\.java"))) {
            assertThat(sources.map(Path::getParent).distinct())
                    .isNotEmpty()
                    .allMatch(folder -> Files.exists(folder.resolve("package-info.java")));
        }
    }

    /** The walk that looks for traces of blocked pages takes its list of routes from the OpenAPI document. */
    @Test
    void everyRouteSaysWhoMayCallItAndIsInTheOpenApiDocument() {
        methods()
                .that()
                .areAnnotatedWith(Get.class)
                .or()
                .areAnnotatedWith(Post.class)
                .should()
                .beAnnotatedWith(Secured.class)
                .andShould()
                .notBeAnnotatedWith(Hidden.class)
                .check(PRODUCT);
        classes()
                .that()
                .areAnnotatedWith(Hidden.class)
                .should()
                .haveSimpleName("GatewayController")
                .check(PRODUCT);
    }
}
