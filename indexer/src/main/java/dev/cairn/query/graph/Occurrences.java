package dev.cairn.query.graph;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Comments;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Finds where a name stands in one file's code, template or config, outside comments. */
final class Occurrences {
    private static final Set<String> PAGES = Set.of("html", "htm", "xhtml");

    /** So far before a name is the opening of a template's tag sought. */
    private static final int TAG_CHARS = 200;

    /**
     * A line that holds the name.
     *
     * @param offset of the first occurrence, in the file's text
     */
    record Line(int number, int offset, int count) {}

    private Occurrences() {}

    /** Plain text may be a template, as that of an e-mail is. */
    static boolean mayHoldCode(StoredFile file) {
        return file.isIndexed()
                && (!file.kind().isProse()
                        || (file.kind() == ContentKind.DOCS
                                && (file.language().equals("text")
                                        || file.language().equals("html"))));
    }

    static List<Line> of(String name, StoredFile file, CatalogReader catalog) {
        Lines lines = catalog.lines(file.id());
        String text = lines.text();
        int first = SoughtName.indexIn(text, name, 0);
        if (first < 0) {
            return List.of();
        }
        Comments comments = catalog.comments(file.id());
        boolean onlyTags = file.kind().isProse() && !PAGES.contains(RelativePaths.extension(file.path()));
        List<Line> found = new ArrayList<>();
        for (int at = first; at >= 0; at = SoughtName.indexIn(text, name, at + name.length())) {
            if (comments.contains(at) || (onlyTags && !isInTag(text, at))) {
                continue;
            }
            int number = lines.lineAt(at);
            Line last = found.isEmpty() ? null : found.get(found.size() - 1);
            if (last != null && last.number() == number) {
                found.set(found.size() - 1, new Line(number, last.offset(), last.count() + 1));
            } else {
                found.add(new Line(number, at, 1));
            }
        }
        return found.isEmpty() ? found : inPassages(found, file, catalog);
    }

    /** Whether an offset lies in a tag that a template fills in. */
    static boolean isInTag(String text, int offset) {
        String before = text.substring(Math.max(0, offset - TAG_CHARS), offset);
        return Math.max(before.lastIndexOf("{{"), before.lastIndexOf("${")) > before.lastIndexOf('}')
                || Math.max(before.lastIndexOf("{%"), before.lastIndexOf("<%"))
                        > Math.max(before.lastIndexOf("%}"), before.lastIndexOf("%>"));
    }

    /** Leaves out a notebook's outputs, which no passage holds. */
    private static List<Line> inPassages(List<Line> lines, StoredFile file, CatalogReader catalog) {
        if (!file.language().equals("jupyter")) {
            return lines;
        }
        BitSet covered = new BitSet();
        catalog.chunks(file.id())
                .forEach(chunk ->
                        covered.set(chunk.passage().startLine(), chunk.passage().endLine() + 1));
        return lines.stream().filter(line -> covered.get(line.number())).toList();
    }
}
