package dev.cairn.core.natives;

import dev.cairn.core.config.DataDirectory;

/** Lance's native library. Touch none of its classes before {@link #load} has returned. */
public final class Lance {
    private static volatile boolean loaded;

    private Lance() {}

    public static synchronized void load(DataDirectory data) {
        if (!loaded) {
            String platform = PackedFiles.platform("linux-x86-64", "linux-aarch64", "darwin-aarch64");
            PackedFiles.load(data, "lance", "nativelib/" + platform, "lance_jni");
            loaded = true;
        }
    }

    public static boolean isLoaded() {
        return loaded;
    }
}
