package dev.cairn.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.cairn.Cairn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the bottom up. A package may use those of its own layer and of the layers below. */
    private static final List<String> LAYERS = List.of(
            "core",
            "config extract",
            "link natives weights models prompts secrets scan",
            "api providers ocr",
            "catalog code javalink docs embed chat",
            "entities words vectors graph",
            "search read video",
            "ask",
            "index",
            "session");

    private static JavaClasses classes;

    @BeforeAll
    static void importTheProduct() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        classes = new ClassFileImporter()
                .importUrls(Stream.of(Cairn.class, Main.class)
                        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                        .toList());
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.cairn.(**)").should().beFreeOfCycles().check(classes);
    }

    @Test
    void noPackageUsesAHigherLayer() {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            List<String> above = new ArrayList<>(packagesOf(LAYERS.subList(layer + 1, LAYERS.size())));
            above.addAll(List.of("dev.cairn", "dev.cairn.server.."));
            noClasses()
                    .that()
                    .resideInAnyPackage(packagesOf(List.of(LAYERS.get(layer))).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above.toArray(String[]::new))
                    .check(classes);
        }
    }

    @Test
    void onlyTheServerKnowsMcpHttpServingAndTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.cairn.server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.modelcontextprotocol..", "org.eclipse.jetty..", "jakarta.servlet..", "picocli..")
                .check(classes);
    }

    private static List<String> packagesOf(List<String> layers) {
        return layers.stream()
                .flatMap(layer -> Stream.of(layer.split(" ")))
                .map(name -> "dev.cairn." + name + "..")
                .toList();
    }
}
