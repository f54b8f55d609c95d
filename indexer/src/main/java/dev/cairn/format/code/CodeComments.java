package dev.cairn.format.code;

import dev.cairn.core.Lines;
import dev.cairn.format.CommentSyntax;
import dev.cairn.format.Comments;
import dev.cairn.format.code.embedded.SourceText;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.format.code.syntax.SyntaxTree;

/** Finds a code file's comments: those of its syntax tree, and those of the markup around embedded code. */
final class CodeComments {
    private CodeComments() {}

    static Comments of(String path, Lines file, SourceText source, SyntaxTree tree, boolean hasDocstrings) {
        Comments.Builder found = new Comments.Builder();
        if (Languages.ofPath(path) == null) {
            CommentSyntax.find(path, file.text(), found);
        }
        boolean inPlace = source.shown().text().equals(file.text());
        for (Node node : tree.nodes()) {
            if (!node.type().comment() && !(hasDocstrings && isDocstring(node))) {
                continue;
            }
            if (!inPlace) {
                addByText(tree.text(node), source.shown().lineAt(node.start()), file, source, found);
            } else if (file.text().regionMatches(node.start(), tree.source(), node.start(), 1)) {
                // One that was written for the parser's sake hides nothing in the file.
                found.add(node.start(), node.end());
            }
        }
        return found.build();
    }

    /** A string that is a statement of its own, and has no code in it. */
    private static boolean isDocstring(Node node) {
        Node parent = node.parent();
        return node.next() == null
                && node.type().name().equals("string")
                && parent != null
                && parent.type().name().equals("expression_statement")
                && node.equals(parent.firstChild())
                && node.significantChildren().stream()
                        .noneMatch(part -> part.type().name().equals("interpolation"));
    }

    /** A notebook's code has other offsets than its file, which usually gives each line of it a line. */
    private static void addByText(
            String comment, int firstLine, Lines file, SourceText source, Comments.Builder found) {
        int shownLine = firstLine;
        for (String piece : comment.split("\n", -1)) {
            int line = source.fileLine().applyAsInt(shownLine);
            boolean isShared = shownLine > 1 && source.fileLine().applyAsInt(shownLine - 1) == line;
            String written = piece.replace("\\", "\\\\").replace("\"", "\\\"");
            int column = isShared ? -1 : file.line(line).lastIndexOf(written);
            if (column >= 0) {
                found.add(file.start(line) + column, file.start(line) + column + written.length());
            }
            shownLine++;
        }
    }
}
