package dev.cairn.natives;

import dev.cairn.config.DataDirectory;

/** SQLite's native library, which its driver would otherwise extract and compare at every start. */
public final class Sqlite {
    private Sqlite() {}

    /** Call it before the first database is opened. */
    public static void prepare(DataDirectory data) {
        String packed = "org/sqlite/native/%s/%s"
                .formatted(
                        PackedFiles.platform("Linux/x86_64", "Linux/aarch64", "Mac/aarch64"),
                        System.mapLibraryName("sqlitejdbc"));
        System.setProperty(
                "org.sqlite.lib.path",
                PackedFiles.extract(data, "sqlite", packed).toString());
    }
}
