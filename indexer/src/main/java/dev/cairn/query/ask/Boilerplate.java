package dev.cairn.query.ask;

import dev.cairn.api.ReadResult;
import dev.cairn.core.RelativePaths;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Recognises what a passage opens with that answers nothing: a licence, or a heading. */
final class Boilerplate {
    private static final Pattern ASKS_FOR_LICENCE = Pattern.compile("(?i)licen[sc]|copyright|SPDX");
    private static final Pattern PREAMBLE = Pattern.compile(
            "\\s*+(?:(?:package|import|from|using|use|namespace|require|#\\s?include)\\b.*|[\"'].*[\"'];?|\\W*)");
    private static final Pattern MARKUP = Pattern.compile("\\{#[^}]*+}|[^\\p{L}\\p{N}]");

    private final boolean licenceIsWanted;

    Boilerplate(String question) {
        this.licenceIsWanted = ASKS_FOR_LICENCE.matcher(question).find();
    }

    /** How many of a passage's first lines are its file's licence. One below other text stays, as an excerpt has no gaps. */
    int licenceLines(ReadResult read) {
        return licence(read).nextClearBit(0);
    }

    private BitSet licence(ReadResult read) {
        return licenceIsWanted || read.startLine() > 1 || read.heading() != null
                ? new BitSet()
                : Licences.inFirstComment(read.text());
    }

    /**
     * Whether a passage is only a heading or a licence. The imports below a licence count if the match is among them.
     *
     * @param focus the matching line, counted from 0
     */
    boolean isAll(ReadResult read, int focus) {
        if (!licenceIsWanted && Licences.isFile(RelativePaths.name(read.path()), read.text())) {
            return true;
        }
        List<String> lines = read.text().lines().toList();
        BitSet licence = licence(read);
        if (focus >= 0 && licence.get(focus)) {
            return IntStream.range(0, lines.size())
                    .allMatch(line -> licence.get(line)
                            || PREAMBLE.matcher(lines.get(line)).matches());
        }
        return headingLines(read.text(), read.heading()) == lines.size();
    }

    /** How many of a text's first lines are blank, or the heading of its section with its underline. */
    static int headingLines(String text, @Nullable String heading) {
        if (heading == null) {
            return 0;
        }
        int last = heading.lastIndexOf(" > ");
        String title = letters(heading.substring(Math.max(0, last)));
        return (int) text.lines()
                .takeWhile(line -> {
                    String words = letters(line);
                    return words.isEmpty() || words.equals(title) || (line.startsWith("#") && words.contains(title));
                })
                .count();
    }

    private static String letters(String text) {
        return MARKUP.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
