package dev.cairn.server.render;

import dev.cairn.api.Commit;
import dev.cairn.core.Texts;
import dev.cairn.format.commit.CommitText;

/** Writes a commit: its citation and subject on one line, and the start of its message below. */
final class CommitLines {
    private static final int FIRST_BODY_CHARS = 700;
    private static final int BODY_CHARS = 200;

    private CommitLines() {}

    static String of(Commit commit, boolean isFirst) {
        String where = Cite.join(
                commit.moved() == null ? null : "[moved it]",
                commit.path() == null ? null : "[in " + commit.path() + "]");
        String body = Texts.abbreviate(
                Texts.oneLine(CommitText.body(commit.message())), isFirst ? FIRST_BODY_CHARS : BODY_CHARS);
        return Cite.join(commit.label() + ":", Cite.line(commit.subject()), where) + "\n"
                + (body.isEmpty() ? "" : "  " + body + "\n");
    }
}
