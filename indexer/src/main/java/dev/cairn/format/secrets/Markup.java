package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the text of an XML element that a secret's name labels: as its tag, its attribute or the element before. */
final class Markup {
    private static final Pattern CONTENT = Pattern.compile(
            "(?:(?:\\s++[\\w:-]{1,40}+=\"[^\"<>]*+\"){0,5}+>|:?(?:</[\\w:-]++>\\s*+)++<[\\w:-]++>)(?:\\s*+<(?i:value|string|code)>)?\\s*+(<!\\[CDATA\\[)?");
    private static final Pattern NAMING = Pattern.compile("(?:<(?:\\w++:)?|(?i:name|key|id)=[\"'][\\w:/]*+|>)$");

    private Markup() {}

    static boolean findValue(Source source, SecretName name, int start, int end) {
        if (!source.isAny(start - 1, "<>\"':") || !source.isAny(end, "<> :")) {
            return false;
        }
        Matcher content = source.match(CONTENT, end);
        if (content == null || !source.follows(NAMING, start, 40)) {
            return false;
        }
        boolean verbatim = content.start(1) >= 0;
        int last = content.end();
        int limit = Math.min(source.text().length(), last + (verbatim ? Source.REACH : Integer.MAX_VALUE / 2));
        while (last < limit && !(verbatim ? source.has(last, "]]>") : source.at(last) == '<')) {
            last++;
        }
        if (!verbatim && !source.has(last, "</")) {
            return false;
        }
        source.offer(content.end(), last, source.syntax() == Syntax.XML ? name : name.needing(Look.NUMBERED));
        return true;
    }
}
