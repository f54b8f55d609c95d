package dev.cairn.link.generic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import dev.cairn.core.Hashes;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkKeys;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Another file is linked again only if it looked a changed file up, and that file's shape changed. */
class RelinkingTest {
    private static final String LIBRARY = """
        export class A { f() {} }
        export class B { f() {} }
        export function make() { const made = new A(); log(1); return made; }
        """;

    private static long shape(String text) {
        return LinkFixture.extract("lib.ts", text).facts().shape();
    }

    @Test
    void linesCommentsAndBodiesAreNotInTheShape() {
        assertThat(shape("\n/** Doc. */\n" + LIBRARY.replace("log(1);", "const other = warn(2);\n")))
                .isEqualTo(shape(LIBRARY));
    }

    @ParameterizedTest
    @CsvSource({
        "new A(),new B()",
        "export class B,class B",
        "class B,class B extends A",
        "make(),make(a: A)",
        "{ f(),{ @cached f()"
    })
    void whatCallersCanSeeIsInTheShape(String before, String after) {
        assertThat(shape(LIBRARY.replace(before, after))).isNotEqualTo(shape(LIBRARY));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a.ts   | import { later } from './b'; later();       | b.ts   | export function later() {}
        a.js   | function f(x) { x.later(); }                | b.js   | class B { later() {} }
        a.py   | from b import later; later()                | b.py   | def later(): pass
        A.java | class A { void f() { B.later(); } }         | B.java | class B { static void later() {} }
        A.cs   | class A { void F(string s) { s.Later(); } } | B.cs   | static class B { static void Later(this string s) {} }
        a.go   | package a; func f() { later() }             | b.go   | package a; func later() {}
        """)
    void aCallerDependsOnTheFileThatWillDefineItsCallee(String path, String caller, String laterPath, String later) {
        FixtureProject files = new FixtureProject().add(LinkFixture.FORMAT, path, caller);
        Project project = new Project("project", files);
        Project.Linked before = project.link(new GenericLinker(), project.file(path));
        Extraction added = LinkFixture.extract(laterPath, later);

        assertThat(before.links()).isEmpty();
        assertThat(before.dependencies())
                .containsAnyOf(LinkKeys.of(laterPath, added).stream()
                        .mapToLong(Hashes::key)
                        .toArray());
        assertThat(files.add(laterPath, later, added).describe(new GenericLinker(), LinkType.CALLS))
                .hasSize(1);
    }
}
