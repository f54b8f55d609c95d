package dev.cairn.source.git;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterators;
import dev.cairn.source.git.LoggedCommit.FileChange;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;

/** The format that `git log` is asked for, and how it is taken apart. */
final class LogOutput {
    /** No commit can hold it, so no message or patch can pass for the start of another commit. */
    private static final String START = UUID.randomUUID().toString();

    static final String FORMAT = "--format=" + START + "%H%x00%aI%x00%an%x00%B%x00";

    /** @param rest the patch or the list of files that follows the message */
    record Entry(LoggedCommit commit, String rest) {
        /** For a log with `--name-status -z`. */
        LoggedCommit withChanges() {
            List<FileChange> changes = new ArrayList<>();
            Iterator<String> fields =
                    Splitter.on('\0').omitEmptyStrings().split(rest).iterator();
            while (fields.hasNext()) {
                String status = fields.next().strip();
                String path = status.isEmpty() ? null : Iterators.getNext(fields, null);
                if (path != null) {
                    changes.add(
                            switch (status.charAt(0)) {
                                case 'A' -> new FileChange(null, path);
                                case 'D' -> new FileChange(path, null);
                                case 'R' -> new FileChange(path, Iterators.getNext(fields, path));
                                case 'C' -> new FileChange(null, Iterators.getNext(fields, path));
                                default -> new FileChange(path, path);
                            });
                }
            }
            return new LoggedCommit(commit.hash(), commit.date(), commit.author(), commit.message(), changes);
        }
    }

    private LogOutput() {}

    /** An entry that was cut before the end of its message is left out. */
    static List<Entry> parse(String output) {
        return Splitter.on(START)
                .splitToStream(output)
                .map(text -> Splitter.on('\0').limit(5).splitToList(text))
                .filter(fields -> fields.size() == 5)
                .map(fields -> new Entry(
                        new LoggedCommit(fields.get(0), fields.get(1), fields.get(2), fields.get(3), List.of()),
                        fields.get(4)))
                .toList();
    }
}
