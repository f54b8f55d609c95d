package io.questdb.jar.jni;

import dev.cairn.core.natives.Lance;

/**
 * Takes the place of the loader that Lance calls, which would write 181 MB to the temporary folder at every start and
 * leave them there after a kill. Lance has no setting for another.
 */
public interface JarJniLoader {
    static void loadLib(Class<?> anchor, String folder, String name) {
        if (!Lance.isLoaded()) {
            throw new IllegalStateException("Lance.load must be called before " + anchor.getName() + " is used");
        }
    }
}
