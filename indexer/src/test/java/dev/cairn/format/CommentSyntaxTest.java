package dev.cairn.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CommentSyntaxTest {
    /** In each piece, "N" is in a comment and "Y" is not, whichever pieces come before and after it. */
    static List<Arguments> pieces() {
        return List.of(
                Arguments.of(
                        "a.yaml",
                        List.of("# N\n", "a: Y # N\n", "a: b#Y\n", "a: '\\' # Y\n", "a: \" # Y\"\n", "c: #Y\n")),
                Arguments.of("Dockerfile.dev", List.of("  #N\n", "CMD Y\n")),
                Arguments.of("a.properties", List.of("! N\n", "a = b ! Y\n")),
                Arguments.of("a.proto", List.of("// N\n", "a://Y\n", "/* N\nN */Y\n", "a/*/Y\n", "\" /* \"Y\n")),
                Arguments.of("a.sql", List.of("-- N's\n", "' -- Y'\n", "Y -- N\n")),
                Arguments.of(
                        "a.html",
                        List.of("<!-- N\nN -->Y", "<!-- {{ Y }} -->", "{# N #}Y", "a{#Y{}}", "{{/* N */}}", "it's Y")),
                Arguments.of("a.svelte", List.of("{#if Y}", "<!--N-->")),
                Arguments.of("a.cshtml", List.of("@* N *@", "<!-- @Y -->", "@Y")),
                Arguments.of("a.xml", List.of("<!-- Y", "<a>Y</a>")),
                Arguments.of("json.unknown", List.of("# Y\n", "// Y\n")));
    }

    @ParameterizedTest
    @MethodSource("pieces")
    void findsTheCommentsInAnyOrderOfPieces(String path, List<String> pieces) {
        Random random = new Random(path.hashCode());
        for (int round = 0; round < 100; round++) {
            String text = String.join(
                    "",
                    random.ints(random.nextInt(12), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .toList());

            Comments comments =
                    Comments.fromBytes(CommentSyntax.find(path, text).toBytes());

            for (int at = 0; at < text.length(); at++) {
                if ("NY".indexOf(text.charAt(at)) >= 0) {
                    assertThat(comments.contains(at)).as("%d in %s", at, text).isEqualTo(text.charAt(at) == 'N');
                }
            }
        }
    }
}
