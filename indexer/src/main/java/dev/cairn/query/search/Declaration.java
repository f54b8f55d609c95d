package dev.cairn.query.search;

import dev.cairn.api.Contract;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The lines that declare a symbol: its annotations, decorators or attributes, and last the line with its name.
 *
 * @param lines ascending; of annotations that run over many lines, only the first of each
 */
record Declaration(List<Integer> lines) {
    private static final int MAX_WHOLE_LINES = 8;
    private static final Pattern COMMENT = Pattern.compile("\\s*+(?:/[/*]|\\*|#(?!\\[)|$)");
    private static final Pattern ARGUMENTS = Pattern.compile("[(\\s…]");

    /** Empty unless the passage opens a symbol. */
    static Optional<Declaration> of(Passage passage, Lines text) {
        Contract contract = passage.contract();
        int name = passage.nameLine();
        if (contract == null || name < passage.startLine() || name > passage.extentEndLine()) {
            return Optional.empty();
        }
        List<String> openings = contract.decorators().stream()
                .map(decorator -> ARGUMENTS.split(decorator, 2)[0])
                .distinct()
                .toList();
        List<Integer> all = IntStream.rangeClosed(openings.isEmpty() ? name : passage.startLine(), name)
                .filter(line ->
                        line == name || !COMMENT.matcher(text.line(line)).lookingAt())
                .dropWhile(line -> line < name && !opens(text.line(line), openings))
                .boxed()
                .toList();
        return Optional.of(new Declaration(all.stream()
                .filter(line -> all.size() <= MAX_WHOLE_LINES || line == name || opens(text.line(line), openings))
                .toList()));
    }

    int firstLine() {
        return lines.get(0);
    }

    int nameLine() {
        return lines.get(lines.size() - 1);
    }

    private static boolean opens(String line, List<String> openings) {
        return openings.stream().anyMatch(line.stripLeading()::startsWith);
    }
}
