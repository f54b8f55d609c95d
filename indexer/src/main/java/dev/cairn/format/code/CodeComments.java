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
        for (Node node : tree.nodes()) {
            if (!node.type().comment() && !(hasDocstrings && isDocstring(node))) {
                continue;
            }
            if (file.text().regionMatches(node.start(), tree.source(), node.start(), node.end() - node.start())) {
                found.add(node.start(), node.end());
            } else {
                addByText(node, tree, file, source, found);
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

    /** Embedded code may have other offsets than its file, and be quoted there as in a notebook. */
    private static void addByText(
            Node comment, SyntaxTree tree, Lines file, SourceText source, Comments.Builder found) {
        int offset = comment.start();
        int previous = 0;
        for (String piece : tree.text(comment).split("\n", -1)) {
            int line = source.lineAt().applyAsInt(offset);
            String quoted = piece.replace("\\", "\\\\").replace("\"", "\\\"");
            // Without its marker, a piece could be code on a line that holds a whole cell.
            int column =
                    line == previous || piece.isEmpty() ? -1 : file.line(line).lastIndexOf(quoted);
            if (column >= 0) {
                found.add(file.start(line) + column, file.start(line) + column + quoted.length());
            }
            previous = line;
            offset += piece.length() + 1;
        }
    }
}
