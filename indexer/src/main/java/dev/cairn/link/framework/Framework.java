package dev.cairn.link.framework;

import dev.cairn.link.framework.code.SourceFile;

/** The rules of one framework. It holds no state, since several threads use it. */
public interface Framework {
    /** Whether a file may use it. This is asked of every file, so it parses nothing. */
    boolean isUsedIn(SourceFile file);

    void read(SourceFile file, Findings findings);
}
