package dev.cairn.format.secrets;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Runs several finders in one pass over a text, each only where one of its keywords stands. */
final class Keywords {
    interface Visitor {
        /** Returns the offset before which this visitor wants no further keyword. */
        int found(String keyword, int at);
    }

    /** @param keywords in ASCII, of three characters or more; they are found in either case */
    record Finder(Collection<String> keywords, Function<TextScan, Visitor> visitor) {}

    private record Keyword(String text, int finder) {}

    private static final int SLOTS = 1 << 15;

    /** For each hash of three characters, one more than the index of the first keyword that starts so. */
    private final short[] first = new short[SLOTS];

    private final short[] next;
    private final Keyword[] keywords;
    private final List<Finder> finders;

    Keywords(Finder... finders) {
        this.finders = List.of(finders);
        List<Keyword> all = new ArrayList<>();
        for (int finder = 0; finder < finders.length; finder++) {
            for (String keyword : finders[finder].keywords()) {
                all.add(new Keyword(keyword, finder));
            }
        }
        // Of two keywords that start alike, the longer is tried first.
        all.sort(Comparator.comparing(Keyword::text));
        keywords = all.toArray(Keyword[]::new);
        next = new short[keywords.length];
        for (int index = 0; index < keywords.length; index++) {
            String word = keywords[index].text();
            int slot = roll(roll(roll(0, word.charAt(0)), word.charAt(1)), word.charAt(2));
            next[index] = first[slot];
            first[slot] = (short) (index + 1);
        }
    }

    private static int roll(int slot, char c) {
        return ((slot << 5) | (c & 31)) & (SLOTS - 1);
    }

    void find(TextScan scan) {
        String text = scan.text();
        List<Visitor> visitors =
                finders.stream().map(finder -> finder.visitor().apply(scan)).toList();
        int[] wanted = new int[visitors.size()];
        int slot = 0;
        for (int at = 0, length = text.length(); at < length; at++) {
            slot = roll(slot, text.charAt(at));
            for (int index = first[slot]; index != 0; index = next[index - 1]) {
                Keyword keyword = keywords[index - 1];
                if (at - 2 >= wanted[keyword.finder()] && standsAt(text, at - 2, keyword.text())) {
                    wanted[keyword.finder()] = visitors.get(keyword.finder()).found(keyword.text(), at - 2);
                }
            }
        }
    }

    private static boolean standsAt(String text, int start, String keyword) {
        if (start + keyword.length() > text.length()) {
            return false;
        }
        for (int at = keyword.length() - 1; at >= 0; at--) {
            if ((text.charAt(start + at) | 0x20) != (keyword.charAt(at) | 0x20)) {
                return false;
            }
        }
        return true;
    }
}
