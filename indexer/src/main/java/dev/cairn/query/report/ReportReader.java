package dev.cairn.query.report;

import dev.cairn.projection.words.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one report, line by line. */
final class ReportReader {
    /** Python underlines an expression with tildes too. */
    private static final Pattern FENCE = Pattern.compile("`{3,}+[^`]*+|~~~\\w*+");

    private final List<Report.Line> lines = new ArrayList<>();
    private final List<Location> frames = new ArrayList<>();
    private final Set<Location> paths = new LinkedHashSet<>();
    private final Set<String> seen = new HashSet<>();
    private int nextFrame;
    private boolean isFenced;
    private String lineAbove = "";

    Report read(String text) {
        withoutComments(text).lines().forEach(this::readLine);
        return new Report(Titles.mark(lines), frames.stream().distinct().toList(), List.copyOf(paths));
    }

    private void readLine(String line) {
        String bare = line.strip();
        if (FENCE.matcher(bare).matches()) {
            isFenced = !isFenced;
            return;
        }
        if (bare.isEmpty() || !seen.add(shapeOf(bare))) {
            lineAbove = line;
            return;
        }
        if (bare.startsWith(Titles.CAUSE)) {
            nextFrame = 0;
        }
        Locations locations = Locations.in(line.replace(".<init>(", ".init("));
        Role role = LineRoles.of(locations.rest(), isFenced);
        if (locations.isFrame()
                && (role == Role.FRAME || !LineRoles.isSentence(locations.rest()))
                && !bare.contains("#L")) {
            locations.named(lineAbove).forEach(this::add);
            role = role == Role.ERROR ? role : Role.FRAME;
        } else {
            paths.addAll(locations.found());
        }
        String rest = locations.rest().strip();
        boolean isTemplate = role == Role.PROSE
                && LineRoles.isHeading(rest)
                && Terms.parts(rest).stream().noneMatch(Filler::isSubject);
        lines.add(new Report.Line(isTemplate ? Role.BOILERPLATE : role, rest));
        lineAbove = line;
    }

    /** Python alone writes the innermost frame last. The frames of a cause go before those of what wrapped it. */
    private void add(Location location) {
        if (!location.isInSource()) {
            paths.add(location);
        } else if (location.path().name().endsWith(".py")) {
            frames.add(0, location);
        } else {
            frames.add(nextFrame++, location);
        }
    }

    /** A log repeats its lines with other times and ids. A frame's line number matters, and stays. */
    private static String shapeOf(String line) {
        if (line.startsWith("at ") || line.startsWith("File ") || line.startsWith("/") || line.startsWith("#")) {
            return line;
        }
        StringBuilder shape = new StringBuilder(line.length());
        int wordStart = 0;
        boolean hasDigit = false;
        for (int i = 0; i <= line.length(); i++) {
            char character = i < line.length() ? line.charAt(i) : ' ';
            boolean isDigit = character >= '0' && character <= '9';
            hasDigit |= isDigit;
            if (!isDigit && (character < 'a' || character > 'f')) {
                shape.append(line, hasDigit ? i : wordStart, i).append(character);
                wordStart = i + 1;
                hasDigit = false;
            }
        }
        return shape.toString();
    }

    /** A template's instructions to the reporter. */
    private static String withoutComments(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        int from = 0;
        for (int open = text.indexOf("<!--"); open >= 0; open = text.indexOf("<!--", from)) {
            int close = text.indexOf("-->", open);
            if (close < 0) {
                break;
            }
            kept.append(text, from, open);
            from = close + "-->".length();
        }
        return kept.append(text, from, text.length()).toString();
    }
}
