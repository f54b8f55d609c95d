package dev.cairn.core.natives;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadFailuresTest {
    @TempDir
    Path folder;

    /** Whisper's real library, with one name changed among what it asks of the system. */
    private void extractAskingFor(String original, String replacement) throws IOException {
        String packed = "/" + PackedFiles.platform("debian-amd64", "debian-arm64", "") + "/libggml.so";
        try (InputStream in = getClass().getResourceAsStream(packed)) {
            String bytes = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            Files.writeString(
                    folder.resolve("libggml.so"), bytes.replace(original, replacement), StandardCharsets.ISO_8859_1);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesTheLibraryThatTheRealLoaderMisses() throws IOException {
        extractAskingFor("libgomp.so.1", "libgone.so.1");

        assertThatThrownBy(() -> PackedFiles.load(folder, "ggml"))
                .hasMessageContainingAll("the system lacks libgone.so.1", "Install the package")
                .hasMessageNotContainingAny("noexec", "CAIRN_HOME", "delete");
    }

    @Test
    void aDamagedCopyOfOurOwnIsToBeDeleted() throws IOException {
        Files.writeString(folder.resolve(System.mapLibraryName("ggml")), "");

        assertThatThrownBy(() -> PackedFiles.load(folder, "ggml"))
                .hasMessageContaining("delete " + folder)
                .hasMessageNotContainingAny("noexec", "package");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /c/libwhisper-jni.so: libgomp.so.1: cannot open shared object file: No such file or directory | Install the package libgomp1
            /c/libavutil.so.60: libudev.so.1: cannot open shared object file: No such file or directory   | Install the package libudev1
            /c/libtokenizers.so: /usr/lib/libstdc++.so.6: file too short                                  | Reinstall the package libstdc++6
            /c/libavutil.so.60: /lib64/libm.so.6: version `GLIBC_2.35' not found (required by /c/x)       | needs GLIBC_2.35
            dlopen(/c/libjniavutil.dylib, 1): Library not loaded: /opt/lib/libX11.6.dylib                 | lacks libX11.6.dylib
            Symbol not found: _x, from /c/x (built for macOS 15.0 which is newer than running OS)         | needs macOS 15
            """)
    void findsTheLoadersReasonUnderABindingsOwnError(String reason, String expected) {
        Throwable failure = new UnsatisfiedLinkError("no jniavutil in java.library.path")
                .initCause(new UnsatisfiedLinkError(reason));

        assertThat(LoadFailures.explain("media", failure, folder).getMessage())
                .contains(expected)
                .doesNotContain("noexec", folder.toString());
    }
}
