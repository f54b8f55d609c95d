package dev.cairn.format.html;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that an author chose in a page's tags, comments and scripts, by which a template is found. */
final class MarkupNames {
    /** What is skipped comes first: styles, embedded files, and the plain names of tags, attributes and classes. */
    private static final Pattern NAME = Pattern.compile("\\s(?:style|d|points|xmlns)=(?:\"[^\"]*+\"|'[^']*+')"
            + "|data:[\\w/+.-]++;base64,[\\w+/=\\s]*+|</?[a-zA-Z][a-zA-Z\\d]*+(?!-)|<!(?i:doctype)[^<>]*+"
            + "|\\sclass=\"[a-z\\d ]*+\"|\\s[a-z]++=(?=[\"'])|(?<![\\w$&-])([A-Za-z_$][\\w$-]++)");

    private static final Pattern GENERATED_ID = Pattern.compile("\\p{XDigit}{8}-.*|\\p{XDigit}{16,}|.{60,}");

    private MarkupNames() {}

    /** Each once, with spaces between. */
    static String in(String source, int start, int end, BitSet nameless) {
        Set<String> names = new LinkedHashSet<>();
        BitSet skipped = nameless.get(start, end);
        Matcher name = NAME.matcher(source);
        for (int from = skipped.nextClearBit(0); from < end - start; ) {
            int next = skipped.nextSetBit(from);
            int to = next < 0 ? end - start : next;
            name.region(start + from, start + to);
            while (name.find()) {
                if (name.group(1) != null
                        && !GENERATED_ID.matcher(name.group(1)).matches()) {
                    names.add(name.group(1));
                }
            }
            from = skipped.nextClearBit(to);
        }
        return String.join(" ", names);
    }
}
