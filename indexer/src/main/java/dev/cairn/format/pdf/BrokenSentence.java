package dev.cairn.format.pdf;

import com.google.common.collect.Lists;
import dev.cairn.core.Lines;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Windows;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A sentence that a page break cuts. Passages overlap across pages by that sentence and no more, so text that starts on
 * a page is never cited as being on the page before.
 */
final class BrokenSentence {
    /** Running heads and feet may stand between the two halves. */
    private static final int MARGIN_LINES = 2;

    private static final int MOST_LINES = MARGIN_LINES + 4;
    private static final Pattern END = Pattern.compile("[.!?](?= \\p{Lu}|$)");
    private static final Pattern UNFINISHED = Pattern.compile(".{20,}[\\p{Ll},-]");

    private BrokenSentence() {}

    /** Ends a line where the sentence that a page begins in the middle of ends. */
    static void separate(List<Block> page) {
        int index = lastLine(Lists.transform(page, Block::text));
        if (index >= 0) {
            String line = page.get(index).text();
            int end = END.matcher(line).results().findFirst().orElseThrow().end();
            if (end < line.length()) {
                page.set(index, new Block.Line(line.substring(0, end)));
                page.add(index + 1, new Block.Line(line.substring(end + 1)));
            }
        }
    }

    /** How many lines of the next page it takes to finish this page's last sentence. */
    static int linesOnNextPage(Lines text, Windows.Range page) {
        boolean unfinished = text.slice(Math.max(page.first(), page.last() - MARGIN_LINES + 1), page.last())
                .lines()
                .anyMatch(line -> UNFINISHED.matcher(line).matches());
        List<String> next = text.slice(page.last() + 2, page.last() + 1 + MOST_LINES)
                .lines()
                .takeWhile(line -> !line.equals(MarkedText.PAGE_BREAK) && !line.startsWith("#"))
                .toList();
        return unfinished ? lastLine(next) + 1 : 0;
    }

    private static int lastLine(List<String> page) {
        boolean within = false;
        for (int index = 0; index < Math.min(page.size(), MOST_LINES); index++) {
            String line = page.get(index);
            within |= index <= MARGIN_LINES && !line.isEmpty() && Character.isLowerCase(line.charAt(0));
            if (END.matcher(line).find() && (within || line.endsWith("."))) {
                return within ? index : -1;
            }
        }
        return -1;
    }
}
