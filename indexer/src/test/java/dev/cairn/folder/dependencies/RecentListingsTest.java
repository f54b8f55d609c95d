package dev.cairn.folder.dependencies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.node.Npm;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecentListingsTest {
    private final RecentListings recent = new RecentListings();
    private TestEngine project;

    @BeforeEach
    void install(@TempDir Path scratch) {
        project = Shop.install(new TestEngine(scratch));
    }

    @Test
    void aListingIsKeptUntilAManifestThatItReadChanges() {
        List<Dependency> before = settled();

        project.write("node_modules/mill/package.json", Shop.manifest("mill", "3.0.1", ""));

        assertThat(before).extracting(InstalledPackage::labelOf).contains("mill@3.0.0");
        assertThat(list()).extracting(InstalledPackage::labelOf).contains("mill@3.0.1");
    }

    @Test
    void aPackageThatWasMissingIsSeenOnceItIsInstalled() {
        assertThat(settled()).extracting(InstalledPackage::labelOf).contains("sugar@unversioned");

        project.write("node_modules/sugar/package.json", Shop.manifest("sugar", "2.0.0", ""));

        assertThat(list()).extracting(InstalledPackage::labelOf).contains("sugar@2.0.0");
    }

    /** The listing, once the files are old enough for it to be kept. */
    private List<Dependency> settled() {
        return TestEngine.await().until(this::list, listed -> listed == list());
    }

    private List<Dependency> list() {
        return recent.of(
                new Npm(),
                new Installation(
                        project.root,
                        List.of("package.json"),
                        project.root,
                        Map.of(),
                        path -> path.startsWith(project.root),
                        file -> {}));
    }
}
