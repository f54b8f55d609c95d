package dev.cairn.projection.vectors;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A passage for a model that reads code: where it is, then its lines as written, less the indentation. */
final class CodeText {
    /** About 250 tokens. Time grows with the tokens, and most functions are shorter. */
    private static final int SIGNATURE_CHARS = 1_000;
    /** About the 512 tokens that are read. */
    private static final int FULL_CHARS = 2_000;

    private static final int PATH_PARTS = 3;

    private CodeText() {}

    /** A long comment above the name, or a long list of members, leaves most of the room to the code. */
    static String of(StoredFile file, Passage passage, Lines text, String members) {
        if (file.kind() != ContentKind.CODE) {
            String title = passage.heading() != null ? passage.heading() : passage.symbol();
            Lines visible = new Lines(passage.visibleText(text));
            return joined(file, title, lines(visible, 1, visible.count(), FULL_CHARS));
        }
        int room = file.mode() == Mode.FULL ? FULL_CHARS : SIGNATURE_CHARS;
        int nameLine =
                passage.contract() == null ? passage.startLine() : Math.max(passage.startLine(), passage.nameLine());
        String above = lines(text, passage.startLine(), nameLine - 1, room * 2 / 5);
        String names = Texts.head(members, room / 4);
        String code = lines(text, nameLine, passage.endLine(), room - above.length() - names.length());
        return joined(file, passage.symbol(), above, code, names);
    }

    private static String joined(StoredFile file, String name, String... parts) {
        String body = Stream.of(parts).filter(part -> !part.isBlank()).collect(Collectors.joining("\n"));
        List<String> path = List.of(file.path().split("/", -1));
        String place = String.join("/", path.subList(Math.max(0, path.size() - PATH_PARTS), path.size()));
        return (place + " " + name).strip() + "\n" + body;
    }

    private static String lines(Lines text, int first, int last, int room) {
        StringBuilder kept = new StringBuilder();
        for (int number = first; number <= Math.min(last, text.count()) && kept.length() < room; number++) {
            String line = Texts.oneLine(Texts.head(text.line(number).strip(), 2 * room));
            if (!line.isEmpty()) {
                kept.append(line).append('\n');
            }
        }
        return Texts.head(kept.toString(), room).strip();
    }
}
