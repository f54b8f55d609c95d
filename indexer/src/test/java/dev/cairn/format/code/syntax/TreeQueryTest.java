package dev.cairn.format.code.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeQueryTest {
    private static String matches(String pattern, String source) {
        SyntaxTree tree = GrammarTest.javascript().parse(source, 100, Duration.ofMinutes(1));
        StringJoiner found = new StringJoiner(" ");
        new TreeQuery(GrammarTest.javascript(), pattern).run(tree, (number, captures) -> {
            Deque<String> texts = new ArrayDeque<>();
            for (Captured each = captures; each != null; each = each.earlier()) {
                texts.push(tree.text(each.node()));
            }
            found.add(String.join("+", texts));
        });
        return found.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (arguments (_) @a)                                          | f(a, /* c */ 1) | a 1
        (arguments . (_) @a)                                        | f(/* c */ a, b) | a
        (arguments (_) @a .)                                        | f(a, b)         | b
        (arguments (_) @a . (_) @b)                                 | f(a, b, c)      | a+b b+c
        (arguments (number) @a (identifier) @b)                     | f(a, 1, b)      | 1+b
        (arguments (number)? @a (identifier) @b)                    | f(a, 1); f(2, b) | a 2+b
        (arguments [(number) (string)] @a)                          | f(a, 1, "s")    | 1 "s"
        (variable_declarator value: (_) @v name: (_) @n)            | let a = 1, b    | 1+a
        (variable_declarator name: (_) @n !value)                   | let a = 1, b    | b
        (lexical_declaration "const" @k)                            | let a; const b = 1 | const
        ((identifier) @a (#eq? @a "b"))                             | a(b)            | b
        ((identifier) @a (#not-any-of? @a "a" "b"))                 | a(b, c)         | c
        (arguments (_) @a (#match? @a "^[A-Z]")) ; a comment        | f(a, B)         | B
        """)
    void matchesAsDocumented(String pattern, String source, String expected) {
        assertThat(matches(pattern, source)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (no_such_node)                  | no visible node (no_such_node)
        (arguments nowhere: (_))        | no field nowhere
        (arguments (_)                  | expected
        ((identifier) @a (#odd? @a "")) | unknown predicate
        """)
    void aFaultyPatternIsQuoted(String pattern, String problem) {
        assertThatThrownBy(() -> matches(pattern, ""))
                .hasMessageContaining(pattern)
                .hasMessageContaining(problem);
    }
}
