package dev.cairn.format.office;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;

/** Counts the items of nested lists, whose numbers a file does not store. */
final class ListNumbers {
    private final NavigableMap<Integer, Integer> byLevel = new TreeMap<>();

    /** The next item's number. Deeper levels start again. */
    int next(int level, int first) {
        byLevel.tailMap(level, false).clear();
        return byLevel.merge(level, first, (last, unused) -> last + 1);
    }

    /** The last item's number, or 1. */
    int current(int level) {
        return byLevel.getOrDefault(level, 1);
    }

    /** This level and the deeper ones start again. */
    void restart(int level) {
        byLevel.tailMap(level, true).clear();
    }

    /** @param format "a", "A", "i" or "I", and anything else for digits */
    static String format(int number, String format) {
        AutoNumberingScheme scheme = switch (format) {
            case "a" -> AutoNumberingScheme.alphaLcPeriod;
            case "A" -> AutoNumberingScheme.alphaUcPeriod;
            case "i" -> AutoNumberingScheme.romanLcPeriod;
            case "I" -> AutoNumberingScheme.romanUcPeriod;
            default -> AutoNumberingScheme.arabicPeriod;
        };
        return label(number, scheme).replace(".", "");
    }

    /** With its punctuation. A number that is too large for letters is written in digits. */
    static String label(int number, AutoNumberingScheme scheme) {
        return (number < 1 || number > 3_999 ? AutoNumberingScheme.arabicPeriod : scheme).format(number);
    }
}
