package dev.cairn.query.ask;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a licence from the text around it. */
final class Licences {
    private static final Pattern CONVENTIONAL_NAME = Pattern.compile(
            "(?:(?i:licen[sc]e)|COPYING|NOTICE)(?:-(?:MIT|APACHE|BSD|[AL]?GPL|MPL|ISC))?(?:\\.(?:txt|md|rst))?");
    private static final Pattern LIKELY_NAME =
            Pattern.compile("(?i)(?:licen[sc]e|copying|notice)(?:-\\w+)?(?:\\.(?:txt|md|rst))?");
    private static final Pattern LICENCE = Pattern.compile(
            "(?i)copyright\\s+(?:\\(c\\)|©|\\d{4}|the\\b)|SPDX-License|licensed (?:under|to)\\b|all rights reserved"
                    + "|permission is hereby granted|(?:governed by|terms of) [^\\n]{0,40}licen[sc]e");
    /** A block comment, a docstring, or a run of line comments. */
    private static final Pattern FIRST_COMMENT =
            Pattern.compile("\\A(?:#!.*+\\n|<\\?(?:php|xml).*+\\n)?\\s*+(?:/\\*(?s:.*?)\\*/|<!--(?s:.*?)-->"
                    + "|\"{3}(?s:.*?)\"{3}|(?:[ \\t]*+(?://|#(?![a-z\\[])|--).*+\\n?)++)[ \\t]*+\\n?");

    /** What most lines of the common licences hold. */
    private static final Pattern LEGAL_WORDS = Pattern.compile(
            "(?i)copyright|licen[sc]|warrant|liab(?:le|ility)|redistribut|disclaim|merchantab|\\bdamages\\b|\\brights\\b"
                    + "|(?:the|this|free) software|applicable law|following conditions|permission notice"
                    + "|written permission|endorse or promote|without limitation|not limited to|particular purpose"
                    + "|provided with the distribution|any later version|in the hope that");

    private Licences() {}

    /** @param text any passage of the file */
    static boolean isFile(String name, String text) {
        return CONVENTIONAL_NAME.matcher(name).matches()
                || (LIKELY_NAME.matcher(name).matches()
                        && isLegal(text.lines().filter(Licences::hasWords).toList())
                        && LICENCE.matcher(text).find());
    }

    /** The lines of a file's first comment that are its licence, or only frame that; counted from 0. */
    static BitSet inFirstComment(String text) {
        BitSet licence = new BitSet();
        Matcher comment = FIRST_COMMENT.matcher(text);
        if (!comment.lookingAt() || !LICENCE.matcher(comment.group()).find()) {
            return licence;
        }
        List<String> lines = comment.group().lines().toList();
        int start = 0;
        for (int line = 0; line <= lines.size(); line++) {
            if (line == lines.size() || !hasWords(lines.get(line))) {
                if (isLegal(lines.subList(start, line))) {
                    licence.set(start, line);
                }
                start = line + 1;
            }
            if (line < lines.size()
                    && (!hasWords(lines.get(line))
                            || LICENCE.matcher(lines.get(line)).find())) {
                licence.set(line);
            }
        }
        return licence;
    }

    private static boolean isLegal(List<String> paragraph) {
        return 2 * paragraph.stream().filter(LEGAL_WORDS.asPredicate()).count() > paragraph.size();
    }

    private static boolean hasWords(String line) {
        return !line.startsWith("#!") && !line.startsWith("<?") && line.chars().anyMatch(Character::isLetter);
    }
}
