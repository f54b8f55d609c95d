package dev.cairn.query.settings;

import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;

/** A line that sets or reads a key. */
public record Site(Role role, StoredFile file, int line, SettingKey key, Match match) {
    /** What the line does. */
    public enum Role {
        SET,
        READ
    }

    /** How the line's key is compared with others. */
    public enum Match {
        EXACT,
        /** Whatever its letter case and separators. */
        RELAXED,
        /** Exactly, but only the name of a helper says that it is a setting. */
        GUESS
    }

    /** Whether it is a line of a symbol's declaration. */
    public boolean isIn(Chunk symbol) {
        return symbol.fileId() == file.id()
                && symbol.passage().startLine() <= line
                && line <= symbol.passage().extentEndLine();
    }
}
