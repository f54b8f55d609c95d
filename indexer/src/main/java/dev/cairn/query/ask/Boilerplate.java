package dev.cairn.query.ask;

import dev.cairn.api.ReadResult;
import dev.cairn.core.RelativePaths;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises what a passage opens with that answers nothing: a licence, or a heading. */
final class Boilerplate {
    private static final Pattern ASKS_FOR_LICENCE = Pattern.compile("(?i)licen[sc]|copyright|SPDX");
    private static final Pattern LICENCE_FILE =
            Pattern.compile("(?i)(?:licen[sc]e|copying|notice)(?:-\\w+)?(?:\\.(?:txt|md|rst))?");
    private static final Pattern LICENCE = Pattern.compile(
            "(?i)copyright\\s+(?:\\(c\\)|©|\\d{4}|the\\b)|SPDX-License|licensed (?:under|to)\\b|all rights reserved"
                    + "|permission is hereby granted|(?:governed by|terms of) [^\\n]{0,40}licen[sc]e");
    /** A block comment, a docstring, or a run of line comments. */
    private static final Pattern FIRST_COMMENT =
            Pattern.compile("\\A(?:#!.*+\\n|<\\?(?:php|xml).*+\\n)?\\s*+(?:/\\*(?s:.*?)\\*/|<!--(?s:.*?)-->"
                    + "|\"{3}(?s:.*?)\"{3}|(?:[ \\t]*+(?://|#(?![a-z\\[])|--).*+\\n?)++)[ \\t]*+\\n?");

    private static final Pattern PREAMBLE = Pattern.compile(
            "\\s*+(?:(?:package|import|from|using|use|namespace|require|#\\s?include)\\b.*|[\"'].*[\"'];?|\\W*)");
    private static final Pattern MARKUP = Pattern.compile("\\{#[^}]*+}|[^\\p{L}\\p{N}]");

    private final boolean licenceIsWanted;

    Boilerplate(String question) {
        this.licenceIsWanted = ASKS_FOR_LICENCE.matcher(question).find();
    }

    /** How many of a passage's first lines are its file's licence header. */
    int licenceLines(ReadResult read) {
        if (licenceIsWanted || read.startLine() > 1 || read.heading() != null) {
            return 0;
        }
        Matcher comment = FIRST_COMMENT.matcher(read.text());
        return comment.lookingAt() && LICENCE.matcher(comment.group()).find()
                ? (int) comment.group().lines().count()
                : 0;
    }

    /**
     * Whether a passage is only a heading or a licence. The imports below a licence count if the match is among them.
     *
     * @param focus the matching line, counted from 0
     */
    boolean isAll(ReadResult read, int focus) {
        if (!licenceIsWanted
                && LICENCE_FILE.matcher(RelativePaths.name(read.path())).matches()) {
            return true;
        }
        List<String> lines = read.text().lines().toList();
        int licence = licenceLines(read);
        if (licence > 0 && focus < licence) {
            return lines.stream().skip(licence).allMatch(PREAMBLE.asMatchPredicate());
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
