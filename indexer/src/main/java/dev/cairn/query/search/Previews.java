package dev.cairn.query.search;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.SearchResult.Match;
import dev.cairn.api.SearchResult.Preview;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Clips;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.format.table.PipeRows;
import dev.cairn.query.FolderScope;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Orders a passage's lines by how much they tell, so that a reply of any size shows the right ones. */
final class Previews {
    private static final int CONTEXT_LINES = 20;
    private static final int LINES_OF_DATA = 7;
    /** A gap of up to this many lines between the name and the match is closed first. */
    private static final int SMALL_GAP = 5;

    private static final int CODE_CHARS = 160;
    /** Prose is often written a paragraph to the line. */
    private static final int PROSE_CHARS = 400;

    private static final int ROW_CHARS = 300;
    private static final int ROW_GIST_CHARS = 160;

    private static final Set<String> TYPES = Set.of("class", "interface", "enum", "struct", "trait", "module");
    private static final Pattern COMMENT_MARK = Pattern.compile("^(?:/\\*\\*|\\*|///)\\s+");

    private record Shown(List<Match> lines, int essential, String gist) {}

    private Previews() {}

    /** @param declaring the passage itself, or the one that it continues */
    static Preview of(FolderScope scope, StoredFile file, Passage passage, Passage declaring, Snippet snippet) {
        Lines text = scope.catalog().lines(file.id());
        Focus focus = snippet.focus();
        PageView view = snippet.view();
        Shown shown = view == null
                ? show(passage, declaring, text, snippet, file.kind() == ContentKind.CODE ? CODE_CHARS : PROSE_CHARS)
                : show(view.passage(), view.passage(), view.text(), view.snippet(), PROSE_CHARS);
        return new Preview(
                view == null
                        ? shown.lines()
                        : shown.lines().stream().map(view::inFile).toList(),
                shown.essential(),
                shown.gist(),
                focus != null && focus.isStrong(),
                PathEnds.shortest(scope, file.path()),
                focus == null ? 0 : matchColumn(focus, text, snippet));
    }

    private static Shown show(Passage passage, Passage declaring, Lines text, Snippet snippet, int width) {
        Focus focus = snippet.focus();
        Optional<Declaration> declaration = Declaration.of(declaring, text);
        Set<Integer> lines = new LinkedHashSet<>();
        lines.add(focus == null ? snippet.firstLine() : focus.line());
        declaration.ifPresent(found -> lines.addAll(found.lines()));
        int essential = lines.size();
        int body = Math.max(
                passage.startLine(), declaration.map(Declaration::nameLine).orElse(0));
        int last = Math.max(
                passage.endLine(),
                snippet.firstLine() + (int) snippet.text().lines().count() - 1);
        // One record says little about the next.
        boolean isData = passage.layout().wordsOnly() && passage.layout().markup() == null;
        context(body, last, focus).stream()
                .limit(isData ? LINES_OF_DATA : Long.MAX_VALUE)
                .filter(line -> !text.line(line).isBlank())
                .filter(line -> passage.layout().tableAt(line).isEmpty() || !PipeRows.isRule(text.line(line)))
                .forEach(lines::add);
        return new Shown(
                lines.stream()
                        .map(line -> quote(passage, text, line, focus, width))
                        .toList(),
                essential,
                Optional.ofNullable(focus)
                        .flatMap(found -> TableRow.at(passage, text, found.line())
                                .map(row -> row.labelled(found.column(), ROW_GIST_CHARS)))
                        .orElseGet(() -> gist(declaring, text, snippet)));
    }

    /** A row comes with its header or, where either is too wide, with the name of each value. */
    private static Match quote(Passage passage, Lines text, int line, @Nullable Focus focus, int width) {
        TableRow row = TableRow.at(passage, text, line).orElse(null);
        if (row != null && !row.fits(ROW_CHARS)) {
            return new Match(
                    line, row.labelled(focus != null && focus.line() == line ? focus.column() : 0, width), null);
        }
        String header = row == null ? null : row.table().header();
        return new Match(line, Focus.cut(focus, text, line, width), null, null, null, null, header, null, null);
    }

    /** The lines around the match, nearest first, or else those that open the body. */
    private static List<Integer> context(int body, int last, @Nullable Focus focus) {
        int centre = focus == null ? body : Math.max(body, focus.line());
        List<Integer> runnersUp = focus == null ? List.of() : focus.runnersUp();
        Comparator<Integer> nearestFirst = Comparator.comparingDouble(line -> {
            double distance = line >= centre ? line - centre : centre - body <= SMALL_GAP ? 1.5 : 1.5 * (centre - line);
            return runnersUp.contains(line) ? Math.min(distance, 3) : distance;
        });
        return IntStream.concat(
                        IntStream.rangeClosed(
                                Math.max(body, centre - CONTEXT_LINES), Math.min(last, centre + CONTEXT_LINES)),
                        runnersUp.stream().mapToInt(Integer::intValue))
                .boxed()
                .sorted(nearestFirst)
                .toList();
    }

    /** The matching line. Where there is none, or it only repeats a type's name, what the symbol is for. */
    private static String gist(Passage declaring, Lines text, Snippet snippet) {
        Contract contract = declaring.contract();
        Focus focus = snippet.focus();
        if (contract != null) {
            boolean repeats =
                    focus == null || (focus.line() == declaring.nameLine() && TYPES.contains(declaring.kind()));
            if (repeats) {
                String about = Texts.oneLine(
                        contract.doc().isEmpty() ? contract.signature() : Texts.head(contract.doc(), 2 * PROSE_CHARS));
                return Texts.abbreviate(Clips.firstSentence(about), Clips.NARROWEST);
            }
        }
        String line =
                text.line(focus == null ? snippet.firstLine() : focus.line()).stripTrailing();
        String bare = COMMENT_MARK.matcher(line.stripLeading()).replaceFirst("");
        int column = focus == null ? 0 : focus.column() - (line.length() - bare.length());
        return Texts.oneLine(Clips.around(bare, column, Clips.NARROWEST));
    }

    /** The snippet may have cut the line, but not the matching words. */
    private static int matchColumn(Focus focus, Lines text, Snippet snippet) {
        String line = text.line(focus.line());
        String quoted = snippet.text()
                .lines()
                .skip(Math.max(0, focus.line() - snippet.firstLine()))
                .findFirst()
                .orElse("");
        String words = Texts.head(line.substring(focus.column()), Clips.MATCH_CHARS);
        return Math.max(0, quoted.indexOf(words.stripTrailing()));
    }
}
