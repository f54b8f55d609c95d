package dev.cairn.server.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlatformTest {
    /** Catches a new library, or a new version, that would bring other systems' natives into the archive. */
    @ParameterizedTest
    @EnumSource
    void ofTheRealLibrariesOnlyOnePlatformsNativesStay(Platform platform) throws IOException {
        List<String> kept = new ArrayList<>();
        for (String path : System.getProperty("java.class.path").split(":")) {
            String jar = Path.of(path).getFileName().toString();
            // Maven picks the media libraries' natives, and Arrow's bridge has 50 KB of them in all.
            if (jar.endsWith(".jar")
                    && !jar.matches(".*-(linux|macosx)-\\w+\\.jar|arrow-c-data-.*|byte-buddy.*|junit-.*")) {
                try (ZipFile zip = new ZipFile(path)) {
                    List<String> entries = zip.stream().map(ZipEntry::getName).toList();
                    Set<String> unneeded = platform.unneeded(jar, entries);
                    assertThat(unneeded).noneMatch(entry -> entry.matches(".*\\.(class|properties|txt)"));
                    entries.stream().filter(entry -> !unneeded.contains(entry)).forEach(kept::add);
                }
            }
        }

        String foreign = switch (platform) {
            case LINUX_X86_64 -> ".*(arm|aarch|dylib|jnilib|osx|BSD).*";
            case LINUX_ARM64 -> ".*(x86|x64|amd64|dylib|jnilib|osx|android|BSD).*";
            case MACOSX_ARM64 -> ".*(x86|x64|amd64|[Ll]inux|debian|android|BSD).*";
        };
        assertThat(kept)
                .filteredOn(entry -> entry.matches(".*\\.(so|dylib|jnilib|dll|pdb)([._].*)?"))
                .hasSizeGreaterThan(20)
                .noneMatch(entry -> entry.matches(foreign) || entry.matches(".*(dll|pdb|dSYM|arrow_dataset).*"));
    }

    @Test
    void aLibraryThatMovedItsNativesStopsTheBuild() {
        assertThatThrownBy(() ->
                        Platform.LINUX_ARM64.unneeded("lance-core-9.jar", List.of("native/arm64/liblance_jni.so")))
                .hasMessageContaining("lance-core-9.jar has no native under nativelib/linux-aarch64/");
    }
}
