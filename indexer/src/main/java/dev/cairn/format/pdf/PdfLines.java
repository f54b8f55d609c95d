package dev.cairn.format.pdf;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.format.document.MarkedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Undoes what typesetting did to a document's words. A broken word is spelt as the whole document spells it. */
final class PdfLines {
    private static final Pattern LEADER = Pattern.compile("(?: ?+\\.){5,}+");
    private static final Pattern BROKEN_WORD = Pattern.compile("(?<!\\p{L})(\\p{L}++)[-\\u2010]$");
    private static final Pattern REST_OF_WORD = Pattern.compile("(\\p{L}{2,}+)\\S*+");
    private static final int LONGEST_WORD = 40;

    /** In lower case: each word, and each two that a hyphen joins. */
    private final Multiset<String> spellings = HashMultiset.create();

    PdfLines(List<List<Block>> pages) {
        for (List<Block> page : pages) {
            for (Block block : page) {
                if (block instanceof Table table) {
                    table.rows().forEach(row -> row.forEach(this::count));
                } else {
                    count(block.text());
                }
            }
        }
    }

    private void count(String text) {
        String line = text.toLowerCase(Locale.ROOT).replace('\u2010', '-');
        int before = -1;
        for (int start = 0, end = 0; start < line.length(); start = ++end) {
            while (end < line.length() && Character.isLetter(line.charAt(end))) {
                end++;
            }
            if (end > start) {
                spellings.add(line.substring(start, end));
                if (before >= 0) {
                    spellings.add(line.substring(before, end));
                }
            }
            before = end > start && line.startsWith("-", end) ? start : -1;
        }
    }

    /** Drops blank lines, shortens the dots of a table of contents, and joins words that a line's end broke. */
    List<Block> tidy(List<Block> page) {
        List<Block> blocks = new ArrayList<>();
        for (Block block : page) {
            if (block instanceof Table table) {
                blocks.add(new Table(
                        table.columns(),
                        table.rows().stream()
                                .map(row -> row.stream().map(this::tidyCell).toList())
                                .toList()));
            } else {
                add(block.text(), blocks);
            }
        }
        return blocks;
    }

    private String tidyCell(String cell) {
        List<Block> lines = new ArrayList<>();
        cell.lines().forEach(line -> add(line, lines));
        return lines.stream().map(Block::text).collect(Collectors.joining(" "));
    }

    private void add(String raw, List<Block> blocks) {
        String line = LEADER.matcher(MarkedText.clean(raw.endsWith("\u00AD") ? raw + "-" : raw))
                .replaceAll(" …");
        String above = blocks.isEmpty() ? "" : blocks.get(blocks.size() - 1).text();
        Matcher rest = REST_OF_WORD.matcher(line);
        Matcher broken = BROKEN_WORD.matcher(above).region(Math.max(0, above.length() - LONGEST_WORD), above.length());
        if (rest.lookingAt() && broken.find()) {
            int hyphenated = spellings.count((broken.group(1) + "-" + rest.group(1)).toLowerCase(Locale.ROOT));
            int closed = spellings.count((broken.group(1) + rest.group(1)).toLowerCase(Locale.ROOT));
            if (hyphenated + closed > 0
                    || (Character.isLowerCase(line.charAt(0)) && broken.group(1).length() > 1)) {
                String start = above.substring(0, hyphenated > closed ? above.length() : broken.end(1));
                blocks.set(blocks.size() - 1, new Block.Line(start + rest.group()));
                line = line.substring(rest.end()).strip();
            }
        }
        if (!line.isEmpty()) {
            blocks.add(new Block.Line(line));
        }
    }
}
