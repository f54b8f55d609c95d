package dev.cairn.core.natives;

import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native library, which its driver would otherwise extract and compare at every start. */
public final class Sqlite {
    private Sqlite() {}

    /** Call it before the first database is opened. */
    public static void prepare(DataDirectory data) {
        String packed = "org/sqlite/native/%s/%s"
                .formatted(
                        PackedFiles.platform("Linux/x86_64", "Linux/aarch64", "Mac/aarch64"),
                        System.mapLibraryName("sqlitejdbc"));
        Path folder = PackedFiles.extract(data, "sqlite", packed);
        System.setProperty("org.sqlite.lib.path", folder.toString());
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            // The driver only logs the loader's reason.
            PackedFiles.load(folder, "sqlitejdbc");
            throw LoadFailures.explain("SQLite", e, folder);
        }
    }
}
