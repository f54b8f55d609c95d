package dev.cairn.format.code;

import static dev.cairn.format.code.Snippets.extract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PassagesTest {
    private static List<String> layout(String path, String text) {
        List<Passage> passages = extract(path, text).passages();
        Snippets.checkLayout(text, passages);
        return passages.stream()
                .map(p -> "%d-%d/%d %s%s"
                        .formatted(
                                p.startLine(), p.endLine(), p.extentEndLine(), p.symbol(), p.continuation() ? "+" : "")
                        .strip())
                .toList();
    }

    @Test
    void aTypeRunsFromItsDocToItsFirstMemberAndContinuesBetweenMembers() {
        assertThat(layout("A.java", """
            /* Licence. */
            package a;

            /** Doc. */
            @Deprecated
            class A {

                /** Doc. */
                @Override
                void f() {}
                static { init(); } // trailing
                int x;
            }
            """))
                .containsExactly("1-2/2", "4-6/13 A", "8-10/10 A.f", "11-11/11 A+", "12-12/12 A.x", "13-13/13 A+");
    }

    @Test
    void decoratorsThatPrecedeADeclarationAreInItsRange() {
        assertThat(layout("a.ts", "class A {\n  /** Doc. */\n  @Get()\n  f() {}\n}\n"))
                .contains("2-4/4 A.f");
        assertThat(layout("a.py", "x()\n# Why.\n@route('/')\ndef f():\n    pass\n"))
                .containsExactly("1-1/1", "2-5/5 f");
    }

    @Test
    void aLongBodyIsSplitBetweenStatements() {
        String statement = "  if (a) {\n    b();\n    c();\n    d();\n    e();\n    f();\n  }\n";
        String text = "function f() {\n" + statement.repeat(40) + "}\n";
        List<Passage> passages = extract("a.js", text).passages();
        Snippets.checkLayout(text, passages);
        assertThat(passages).hasSize(4).allMatch(passage -> passage.symbol().equals("f"));
        assertThat(passages.get(0).extentEndLine()).isEqualTo(282);
        assertThat(passages.subList(1, 4))
                .allMatch(passage -> passage.continuation() && passage.parent() == 0)
                .allMatch(passage -> new Lines(text).line(passage.startLine()).equals("  if (a) {"));
    }

    @Test
    void longTopLevelCodeIsSplit() {
        assertThat(layout("a.py", "print(1)\n".repeat(250))).containsExactly("1-90/90", "91-180/180", "181-250/250");
    }

    @Test
    void overloadsDifferByParameterTypes() {
        assertThat(extract("A.java", "class A { void f(int a) {} void f(List<String> a, int... b) {} }")
                        .passages())
                .extracting(Passage::overload)
                .containsExactly("", "int", "List<String>,int...");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.js", "a.ts", "a.py", "A.java", "A.cs", "a.go"})
    void twentyThousandNestedBracketsAreReadAsLines(String path) {
        String nested = "(".repeat(20_000) + "1" + ")".repeat(20_000);
        String text = path.startsWith("A")
                ? "class A { int x = " + nested + "; }\n"
                : (path.endsWith("py") ? "x = " : "var x = ") + nested + "\n";
        Extraction extraction = extract(path, text);
        assertThat(extraction.passages()).containsExactly(Passage.ofLines("code", 1, 1));
        assertThat(extraction.diagnostics()).singleElement().asString().contains("limits.maxNesting");
    }

    @Test
    void nestingJustBelowTheLimitIsReadAndLinked() {
        String chain = "function f() { return f; }\nconst x = f()" + ".a()".repeat(490) + ";\n";
        assertThat(extract("a.js", chain).diagnostics()).isEmpty();
        assertThat(Snippets.calls("=== a.js\n" + chain)).containsExactly("x -> f");
    }

    @Test
    void anErrorThatCostsNoSymbolIsNoProblem() {
        Extraction extraction = extract("A.java", "class A {\n  void f() { int x = = 1 }\n  void g() {}\n}\n");
        assertThat(extraction.passages()).extracting(Passage::symbol).contains("A.f", "A.g");
        assertThat(extraction.diagnostics()).isEmpty();
    }

    @Test
    void aFileThatCannotBeParsedIsAProblemAndStillHasItsLines() {
        String text = "}}} )( class\n<<<< ]] ==\n@@ )) {{ ,,\n";
        Extraction extraction = extract("A.java", text);
        assertThat(extraction.diagnostics()).singleElement().asString().contains("line 1");
        Snippets.checkLayout(text, extraction.passages());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.ts", "a.py", "a.vue", "a.ipynb"})
    void anEmptyFileHasNoPassages(String path) {
        assertThat(extract(path, "").passages()).isEmpty();
        assertThat(extract(path, "\n \n").passages()).isEmpty();
    }
}
