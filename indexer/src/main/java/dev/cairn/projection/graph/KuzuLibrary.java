package dev.cairn.projection.graph;

import com.kuzudb.Value;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.LoadFailures;
import dev.cairn.core.natives.PackedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;

/** Loads Kuzu's native library from one lasting copy in the data directory. */
final class KuzuLibrary {
    private static boolean bindingsDefined;
    private static boolean loaded;

    private KuzuLibrary() {}

    static synchronized void load(DataDirectory data) {
        if (loaded) {
            return;
        }
        String name = "libkuzu_java_native.so_" + PackedFiles.platform("linux_amd64", "linux_arm64", "osx_arm64");
        Path folder = PackedFiles.extract(data, "kuzu", name);
        try {
            if (!bindingsDefined) {
                defineBindings();
                bindingsDefined = true;
            }
            System.load(folder.resolve(name).toAbsolutePath().toString());
            loaded = true;
        } catch (IOException | IllegalAccessException | UnsatisfiedLinkError e) {
            throw LoadFailures.explain("Kuzu", e, folder);
        }
    }

    /**
     * Kuzu's {@code Native} class copies 23 MB to the system's temporary folder at every start, leaves it there on a
     * kill, and has no switch for that. With its static initialiser renamed, it is just the list of native methods.
     */
    private static void defineBindings() throws IOException, IllegalAccessException {
        try (InputStream in = Objects.requireNonNull(Value.class.getResourceAsStream("Native.class"))) {
            String bytes = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            MethodHandles.privateLookupIn(Value.class, MethodHandles.lookup())
                    .defineClass(bytes.replace("<clinit>", "notInUse").getBytes(StandardCharsets.ISO_8859_1));
        }
    }
}
