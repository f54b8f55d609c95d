package dev.cairn.format.code.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.format.code.Samples;
import dev.cairn.format.code.Snippets;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.outline.CompiledLanguage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

class GrammarTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    static List<Language> languages() {
        return Languages.all();
    }

    /** Each grammar reads every sample, so errors, extras and missing tokens are compared too. */
    @ParameterizedTest
    @MethodSource("languages")
    void theCopiedTreeIsWhatTheBindingsCursorSees(Language language) {
        Grammar grammar = CompiledLanguage.of(language, Snippets.DATA).grammar();
        for (String sample : Samples.byPath().values()) {
            String ascii = sample.replace("😀", "");
            assertThat(grammar.parse(ascii, 1000, AMPLE).nodes().stream()
                            .map(GrammarTest::describe)
                            .toList())
                    .isEqualTo(walk(grammar, ascii));
        }
    }

    private static String describe(Node node) {
        int depth = 0;
        for (Node outer = node.parent(); outer != null; outer = outer.parent()) {
            depth++;
        }
        return List.of(depth, node.type().name(), node.type().named(), node.field(), node.start(), node.end())
                .toString();
    }

    private static List<String> walk(Grammar grammar, String text) {
        List<String> nodes = new ArrayList<>();
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(grammar.language());
            try (TSTree tree = Grammar.parse(parser, text, AMPLE);
                    TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
                walk(cursor, 0, nodes);
            }
        }
        return nodes;
    }

    private static void walk(TSTreeCursor cursor, int depth, List<String> nodes) {
        TSNode node = cursor.currentNode();
        nodes.add(List.of(
                        depth,
                        node.getType(),
                        node.isNamed(),
                        cursor.currentFieldId(),
                        node.getStartByte() / 2,
                        node.getEndByte() / 2)
                .toString());
        if (cursor.gotoFirstChild()) {
            do {
                walk(cursor, depth + 1, nodes);
            } while (cursor.gotoNextSibling());
            cursor.gotoParent();
        }
    }

    @Test
    void offsetsCountCharsAcrossTheReadersChunks() {
        for (String lead : List.of("", " ")) {
            String text = lead + "/* " + "😀".repeat(20_000) + " */ größe";
            SyntaxTree tree = javascript().parse(text, 1000, AMPLE);
            assertThat(tree.text(tree.nodes().get(tree.nodes().size() - 1))).isEqualTo("größe");
        }
    }

    @Test
    void aParseThatOutlastsItsTimeIsStopped() {
        assertThatThrownBy(() -> javascript().parse("f(1);\n".repeat(1000), 1000, Duration.ZERO))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("took over");
    }

    static Grammar javascript() {
        return CompiledLanguage.of(Languages.ofGrammar("javascript"), Snippets.DATA)
                .grammar();
    }
}
