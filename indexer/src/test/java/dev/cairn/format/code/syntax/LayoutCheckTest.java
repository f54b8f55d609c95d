package dev.cairn.format.code.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.format.code.Snippets;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.outline.CompiledLanguage;
import java.time.Duration;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.treesitter.TSLanguage;
import org.treesitter.TSParser;
import org.treesitter.TSPoint;
import org.treesitter.TSTree;

/** That every grammar passes is shown by {@link GrammarTest}, which loads them all. */
class LayoutCheckTest {
    private final Grammar grammar = GrammarTest.javascript();

    @Test
    void aGrammarOfAnUnknownAbiIsRefused() {
        assertRefused(() -> new GrammarTables(claiming(16, grammar.language().fieldCount())));
    }

    @Test
    void aGrammarWhoseCountsLieElsewhereIsRefused() {
        assertRefused(() -> new GrammarTables(claiming(grammar.language().abiVersion(), 1)));
    }

    @Test
    void aRootThatTheBindingReadsDifferentlyIsRefusedBeforeItsChildrenAreRead() {
        try (TSTree tree = sample()) {
            assertThat(TreeCopier.readsRoot(tree.getRootNode())).isTrue();
            assertThat(TreeCopier.readsRoot(tree.getRootNodeWithOffset(2, new TSPoint(0, 2))))
                    .isFalse();
        }
    }

    @Test
    void aCopyThatDiffersFromWhatTheCursorSeesIsRefused() {
        GrammarTables other = CompiledLanguage.of(Languages.ofGrammar("typescript"), Snippets.DATA)
                .grammar()
                .tables();
        try (TSTree tree = sample()) {
            LayoutCheck.compare(tree.getRootNode(), grammar.tables());
            assertRefused(() -> LayoutCheck.compare(tree.getRootNode(), other));
        }
    }

    private TSTree sample() {
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(grammar.language());
            return Grammar.parse(parser, LayoutCheck.SAMPLE, Duration.ofMinutes(1));
        }
    }

    /** The real grammar's memory, behind a binding that says something else of it. */
    private TSLanguage claiming(int abi, int fields) {
        return new TSLanguage(NativeMemory.pointer(TSLanguage.class, grammar.language(), "ptr")) {
            @Override
            public int abiVersion() {
                return abi;
            }

            @Override
            public int fieldCount() {
                return fields;
            }

            @Override
            public TSLanguage copy() {
                return this;
            }
        };
    }

    private static void assertRefused(ThrowingCallable check) {
        assertThatThrownBy(check)
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("lays out its memory differently");
    }
}
