package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the text of an XML element that a secret's name labels: as its tag, its attribute or the element before. */
final class XmlValues {
    private static final Pattern CONTENT = Pattern.compile(
            "(?:(?:\\s++[\\w:-]{1,40}+=\"[^\"<>]*+\"){0,5}+>|:?(?:</[\\w:-]++>\\s*+)++<[\\w:-]++>)(?:\\s*+<(?i:value|string|code)>)?\\s*+(<!\\[CDATA\\[)?");
    private static final Pattern NAMING = Pattern.compile("(?:<(?:\\w++:)?|(?i:name|key|id)=[\"'][\\w:/]*+|>)$");

    private XmlValues() {}

    static boolean findValue(TextScan scan, SecretName name, int start, int end) {
        if (!scan.isAny(start - 1, "<>\"':") || !scan.isAny(end, "<> :")) {
            return false;
        }
        Matcher content = scan.match(CONTENT, end);
        if (content == null || !scan.follows(NAMING, start, 40)) {
            return false;
        }
        boolean verbatim = content.start(1) >= 0;
        int last = content.end();
        int limit = Math.min(scan.text().length(), last + (verbatim ? TextScan.REACH : Integer.MAX_VALUE / 2));
        while (last < limit && !(verbatim ? scan.has(last, "]]>") : scan.at(last) == '<')) {
            last++;
        }
        if (!verbatim && !scan.has(last, "</")) {
            return false;
        }
        scan.offer(content.end(), last, scan.style() == FileStyle.XML ? name : name.needing(Strength.NUMBERED));
        return true;
    }
}
