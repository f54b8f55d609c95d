package dev.cairn.format.code.embedded;

import dev.cairn.core.Lines;
import dev.cairn.format.code.outline.Splitter.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the scripts of a Vue or Svelte component are.
 *
 * @param scripts the contents of each
 * @param gaps what stands before each script's element, and after the last
 * @param regions the lines of the scripts' elements and of the gaps
 */
record ScriptBlocks(String grammar, List<Span> scripts, List<Span> gaps, List<Range> regions) {
    private static final Pattern OPENING =
            Pattern.compile("(?i)<script(?=[\\s>])(?:[^<>\"']{1,500}+|\"[^\"]{0,500}+\"|'[^']{0,500}+'){0,40}+>");
    private static final Pattern CLOSING = Pattern.compile("(?i)</script\\s{0,20}>");
    private static final Pattern LANGUAGE = Pattern.compile("(?i)\\slang\\s*=\\s*[\"']?(tsx|ts|typescript)\\b");
    private static final Pattern DATA = Pattern.compile("(?i)\\stype\\s*=\\s*[\"']?[\\w/+]{0,20}json");

    static ScriptBlocks of(Lines file) {
        String text = file.text();
        List<Span> scripts = new ArrayList<>();
        List<Span> gaps = new ArrayList<>();
        List<Range> regions = new ArrayList<>();
        String grammar = "javascript";
        int nextLine = 1;
        int gapStart = 0;
        for (Cursor in = new Cursor(text, new Span(0, text.length())); in.hasMore(); ) {
            in.moveTo(in.next("<"));
            Span opening = in.take(OPENING);
            if (opening.isEmpty() || DATA.matcher(opening.of(text)).find()) {
                in.skip(in.skipComment("<!--", "-->") ? 0 : 1);
                continue;
            }
            Matcher closing = CLOSING.matcher(text);
            boolean closed = closing.find(in.at());
            scripts.add(in.moveTo(closed ? closing.start() : text.length()));
            gaps.add(new Span(gapStart, opening.start()));
            gapStart = closed ? closing.end() : text.length();
            Matcher language = LANGUAGE.matcher(opening.of(text));
            if (language.find()) {
                grammar = language.group(1).equalsIgnoreCase("tsx") ? "tsx" : "typescript";
            }
            int first = file.lineAt(opening.start());
            regions.add(new Range(nextLine, first - 1));
            regions.add(new Range(first, file.lineAt(in.at())));
            nextLine = file.lineAt(in.at()) + 1;
        }
        gaps.add(new Span(gapStart, text.length()));
        regions.add(new Range(nextLine, file.count()));
        return new ScriptBlocks(grammar, scripts, gaps, regions);
    }
}
