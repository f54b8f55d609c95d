package dev.cairn.server;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.cairn.Cairn;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogWriter;
import dev.cairn.core.Database;
import dev.cairn.media.VideoLibrary;
import dev.cairn.media.store.Assets;
import dev.cairn.media.store.Jobs;
import dev.cairn.media.store.Observations;
import dev.cairn.media.store.Segments;
import dev.cairn.media.store.VideoStore;
import dev.cairn.projection.LuceneFiles;
import dev.cairn.projection.Projection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** The library's top-level packages, from the bottom up. Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "api",
            "core",
            "model",
            "source",
            "format",
            "media",
            "catalog",
            "link",
            "projection",
            "query",
            "folder",
            "admin");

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
    void theLibraryHasTheseTopLevelPackagesAndNoOther() {
        assertThat(classes.getPackage("dev.cairn").getSubpackages())
                .extracting(JavaPackage::getRelativeName)
                .filteredOn(name -> !name.equals("server"))
                .containsExactlyInAnyOrderElementsOf(LAYERS)
                .hasSizeLessThanOrEqualTo(12);
    }

    @Test
    void luceneIsInitialisedInOnePlace() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(LuceneFiles.class)
                .should()
                .dependOnClassesThat()
                .areAssignableTo(FSDirectory.class)
                .because("two threads that initialise its classes at once deadlock")
                .check(classes);
    }

    @Test
    void noQueryReachesIntoAStore() {
        noClasses()
                .that()
                .resideInAPackage("dev.cairn.query..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.sql..",
                                "org.sqlite..",
                                "com.kuzudb..",
                                "org.lance..",
                                "org.apache.arrow..",
                                "org.apache.lucene.index..",
                                "org.apache.lucene.search..",
                                "org.apache.lucene.store..")
                        .or(belongToAnyOf(
                                Database.class,
                                Catalog.class,
                                CatalogWriter.class,
                                VideoLibrary.class,
                                VideoStore.class,
                                Assets.class,
                                Jobs.class,
                                Observations.class,
                                Segments.class)))
                .orShould()
                .callMethodWhere(target(owner(assignableTo(Projection.class)))
                        .and(target(nameMatching("step|catchUp|reset|copyTo|commit|close"))))
                .check(classes);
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

    /** The launcher gives a front only a few jars, while a test has them all. */
    @Test
    void whatAFrontRunsDoesNotNeedGuava() {
        noClasses()
                .that()
                .resideInAnyPackage("..server.render", "..server.tools", "..server.mcp", "..server.viewer")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.google..")
                .check(classes);
    }

    private static List<String> packagesOf(List<String> layers) {
        return layers.stream().map(name -> "dev.cairn." + name + "..").toList();
    }
}
