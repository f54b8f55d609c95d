package dev.cairn.format.code.syntax;

import dev.cairn.api.ErrorCode;
import java.time.Duration;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/**
 * Tests that tree-sitter's memory is laid out as {@link TreeCopier} expects, so that another version of the library is
 * an error and not a crash. A struct's plain fields are checked before any of its pointers is followed.
 */
final class LayoutCheck {
    /** Code in no one language: every grammar makes a root with children of it, most with fields and errors. */
    static final String SAMPLE = "  <?php f(a, 1); x = b.c + \"d\"; // e\nclass G { int h() { return [2]; } }\n";

    private LayoutCheck() {}

    static void run(TSLanguage language, GrammarTables tables) {
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(language);
            try (TSTree tree = Grammar.parse(parser, SAMPLE, Duration.ofMinutes(1))) {
                compare(tree.getRootNode(), tables);
            }
        }
    }

    static void compare(TSNode root, GrammarTables tables) {
        require(TreeCopier.readsRoot(root));
        try (TSTreeCursor cursor = new TSTreeCursor(root)) {
            require(matches(
                    TreeCopier.copy(root.getTree(), SAMPLE, tables, SAMPLE.length())
                            .root(),
                    cursor));
        } catch (IndexOutOfBoundsException unknownProduction) {
            require(false);
        }
    }

    static void require(boolean holds) {
        if (!holds) {
            throw ErrorCode.UNSUPPORTED.failure(
                    "Cannot parse code: this tree-sitter library lays out its memory differently from the one that Cairn was written for. Build Cairn with the version that its pom.xml names.");
        }
    }

    private static boolean matches(Node copy, TSTreeCursor cursor) {
        TSNode node = cursor.currentNode();
        if (!copy.type().name().equals(node.getType())
                || copy.field() != cursor.currentFieldId()
                || copy.start() * Character.BYTES != node.getStartByte()
                || copy.end() * Character.BYTES != node.getEndByte()) {
            return false;
        }
        Node child = copy.firstChild();
        for (boolean more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
            if (child == null || !matches(child, cursor)) {
                return false;
            }
            child = child.next();
        }
        return child == null && (copy.firstChild() == null || cursor.gotoParent());
    }
}
