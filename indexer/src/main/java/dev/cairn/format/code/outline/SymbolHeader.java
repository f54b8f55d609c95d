package dev.cairn.format.code.outline;

import com.google.common.collect.Lists;
import dev.cairn.core.Texts;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.syntax.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/**
 * Where a symbol stands in the source, and what is written before its name.
 *
 * @param start of its doc comment or first decorator, if it has one
 * @param comment the doc comment with its markers; "" if there is none
 */
record SymbolHeader(int start, int end, String signature, List<String> decorators, String comment) {
    private static final int LONGEST_SIGNATURE = 500;
    private static final int LONGEST_VALUE = 160;

    static SymbolHeader of(Declaration symbol, Outline outline) {
        String source = outline.marks().tree().source();
        Node outer = outermost(symbol.node(), outline.marks());
        int end = outer.equals(symbol.node()) || sharesWrapper(symbol.node())
                ? symbol.node().end()
                : outer.end();
        List<String> decorators = new ArrayList<>(0);
        List<Node> comments = new ArrayList<>(1);
        int start = readLeading(outer.start(), outline, decorators, comments);
        String signature = signature(symbol, outer.start(), end, outline, decorators);
        Node docstring = symbol.part(Part.DOC);
        StringJoiner comment = new StringJoiner("\n");
        for (Node each : docstring == null ? comments : List.of(docstring)) {
            comment.add(source.substring(each.start(), each.end()).stripTrailing());
        }
        return new SymbolHeader(start, end, signature, decorators, comment.toString());
    }

    /** The decorators before a declaration's name: within it, or directly above it. */
    static List<Node> decoratorsOf(Declaration declaration, Outline outline) {
        String source = outline.marks().tree().source();
        List<Node> trivia = outline.trivia();
        int start = outermost(declaration.node(), outline.marks()).start();
        int first = firstTriviaFrom(trivia, start);
        while (first > 0 && lineBreaks(source, trivia.get(first - 1).end(), start) < Integer.MAX_VALUE) {
            start = trivia.get(--first).start();
        }
        Node name = Objects.requireNonNullElse(declaration.part(Part.NAME), declaration.node());
        return trivia.subList(first, Math.max(first, firstTriviaFrom(trivia, name.start()))).stream()
                .filter(node -> !node.type().comment())
                .toList();
    }

    private static Node outermost(Node node, Marks marks) {
        Node outer = node;
        for (Node wrapper = node.parent();
                wrapper != null && marks.has(wrapper, Flag.WRAPPER);
                wrapper = wrapper.parent()) {
            if (!onOneLine(marks.tree().source(), wrapper.start(), outer.start()) && sharesWrapper(outer)) {
                break;
            }
            outer = wrapper;
        }
        return outer;
    }

    private static boolean sharesWrapper(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        for (Node sibling = parent.firstChild(); sibling != null; sibling = sibling.next()) {
            if (sibling.index() != node.index()
                    && sibling.type().id() == node.type().id()) {
                return true;
            }
        }
        return false;
    }

    private static boolean onOneLine(String source, int from, int to) {
        return to - from < LONGEST_VALUE && source.substring(from, to).indexOf('\n') < 0;
    }

    /** Walks back over decorators and comments, and returns where the first of them starts. */
    private static int readLeading(int from, Outline outline, List<String> decorators, List<Node> comments) {
        String source = outline.marks().tree().source();
        int start = from;
        for (int i = firstTriviaFrom(outline.trivia(), from) - 1; i >= 0; i--) {
            Node previous = outline.trivia().get(i);
            boolean block = source.startsWith("/*", previous.start());
            boolean docBlock = source.startsWith("/**", previous.start());
            int breaks = lineBreaks(source, previous.end(), start);
            if (breaks > (docBlock && previous.start() > 0 && comments.isEmpty() ? 2 : 1)) {
                break;
            }
            if (!previous.type().comment()) {
                decorators.add(0, decorator(source, previous));
            } else if (!opensLine(source, previous.start()) || isAboutFile(source, previous.start())) {
                break;
            } else {
                if (docBlock) {
                    comments.clear();
                }
                comments.add(previous);
            }
            start = previous.start();
            if (block) {
                break;
            }
        }
        Collections.reverse(comments);
        return start;
    }

    private static boolean isAboutFile(String source, int comment) {
        return source.startsWith("#!", comment) || source.startsWith("//!", comment);
    }

    /** The line ends in a gap, with one that ends the comment before it; very many if the gap holds code. */
    private static int lineBreaks(String source, int from, int to) {
        int breaks = from > 0 && source.charAt(from - 1) == '\n' ? 1 : 0;
        for (int i = from; i < to; i++) {
            if (source.charAt(i) > ' ') {
                return Integer.MAX_VALUE;
            }
            breaks += source.charAt(i) == '\n' ? 1 : 0;
        }
        return breaks;
    }

    private static boolean opensLine(String source, int offset) {
        int before = offset - 1;
        while (before >= 0 && (source.charAt(before) == ' ' || source.charAt(before) == '\t')) {
            before--;
        }
        return before < 0 || source.charAt(before) == '\n';
    }

    private static String signature(Declaration symbol, int start, int end, Outline outline, List<String> decorators) {
        String source = outline.marks().tree().source();
        Node body = symbol.part(Part.BODY);
        Node name = symbol.part(Part.NAME);
        int nameStart = name == null ? start : name.start();
        int stop = Math.min(
                body == null || body.start() <= nameStart ? end : body.start(), nameStart + 4 * LONGEST_SIGNATURE);
        StringBuilder text = new StringBuilder();
        int at = start;
        List<Node> trivia = outline.trivia();
        for (int i = firstTriviaFrom(trivia, start);
                i < trivia.size() && trivia.get(i).start() < stop;
                i++) {
            Node skipped = trivia.get(i);
            boolean decorates = !skipped.type().comment() && skipped.start() < nameStart;
            if (decorates) {
                decorators.add(decorator(source, skipped));
            }
            if (decorates || skipped.type().comment()) {
                text.append(source, at, skipped.start()).append(' ');
                at = skipped.end();
            }
        }
        text.append(source, Math.min(at, stop), stop);
        int limit = body == null && !symbol.kind().isCallable() ? LONGEST_VALUE : LONGEST_SIGNATURE;
        return Texts.abbreviate(Signatures.withoutOpener(Signatures.oneLine(text)), limit);
    }

    private static String decorator(String source, Node node) {
        return Texts.abbreviate(Signatures.oneLine(source.substring(node.start(), node.end())), LONGEST_VALUE);
    }

    private static int firstTriviaFrom(List<Node> trivia, int offset) {
        int found = Collections.binarySearch(Lists.transform(trivia, Node::start), offset);
        return found >= 0 ? found : -found - 1;
    }
}
