package dev.cairn.format.code.embedded;

import dev.cairn.core.Lines;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.macro.Macros;
import dev.cairn.format.code.outline.Splitter.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Vue or Svelte component. Its scripts are parsed in place, with everything around them blanked. */
final class ScriptBlocks {
    private static final Pattern OPENING =
            Pattern.compile("(?i)<!--|<script(?=[\\s>])(?:[^<>\"']{1,500}+|\"[^\"]{0,500}+\"|'[^']{0,500}+'){0,40}+>");
    private static final Pattern CLOSING = Pattern.compile("(?i)</script\\s{0,20}>");
    private static final Pattern LANGUAGE = Pattern.compile("(?i)\\slang\\s*=\\s*[\"']?(tsx|ts|typescript)\\b");

    private ScriptBlocks() {}

    static SourceText read(String label, Lines file) {
        String text = file.text();
        char[] code = text.toCharArray();
        Macros.blank(code, 0, code.length);
        List<Range> regions = new ArrayList<>();
        String grammar = "javascript";
        int nextLine = 1;
        Matcher opening = OPENING.matcher(text);
        for (int at = 0; opening.find(at); ) {
            if (opening.group().equals("<!--")) {
                int end = text.indexOf("-->", opening.end());
                at = end < 0 ? text.length() : end;
                continue;
            }
            Matcher closing = CLOSING.matcher(text);
            at = closing.find(opening.end()) ? closing.start() : text.length();
            text.getChars(opening.end(), at, code, opening.end());
            Matcher language = LANGUAGE.matcher(opening.group());
            if (language.find()) {
                grammar = language.group(1).equalsIgnoreCase("tsx") ? "tsx" : "typescript";
            }
            int first = file.lineAt(opening.start());
            regions.add(new Range(nextLine, first - 1));
            regions.add(new Range(first, file.lineAt(at)));
            nextLine = file.lineAt(at) + 1;
        }
        regions.add(new Range(nextLine, file.count()));
        return new SourceText(
                label,
                Languages.ofGrammar(grammar),
                new String(code),
                file,
                regions,
                line -> line,
                file::lineAt,
                List.of());
    }
}
