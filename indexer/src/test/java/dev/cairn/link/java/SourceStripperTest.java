package dev.cairn.link.java;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SourceStripperTest {
    @Property(seed = "1", tries = 300)
    void anyTextKeepsItsLines(@ForAll("soup") String text) {
        assertThat(lineEnds(SourceStripper.withoutComments(text))).isEqualTo(lineEnds(text));
        assertThat(lineEnds(SourceStripper.withoutBodies(text))).isEqualTo(lineEnds(text));
    }

    @Property(seed = "2", tries = 60)
    void theDeclarationsAloneGiveTheStubOfTheWholeFile(@ForAll("members") String members) {
        String text = "class A {\n" + members + "\n}";
        assertThat(StubReader.file(SourceParser.parseDeclarations(text)))
                .isEqualTo(StubReader.file(SourceParser.parse(text)));
    }

    @Provide
    Arbitrary<String> soup() {
        return joined(
                "", "\n", "\"", "\"\"\"", "'", "\\", "/*", "*/", "//", "{", "}", "(", ")", "class ", "x", "=", ";");
    }

    @Provide
    Arbitrary<String> members() {
        return joined(
                "\n",
                "void record(int record) { class Local { int x; } }",
                "Class<?> type = A.class, other = new Object() { int y; }.getClass();",
                "@Names({\"}\", \"{\"}) record R<T>(@Size(max = 1) T... all) { R { } void f() { } }",
                "enum E { X(() -> { }) { void g() { } }, Y; void g() { char c = '}'; } }",
                "@interface N { int[] value() default {1}; Class<?> type() default A.class; }",
                "int[] numbers = {1, 2}; /* class B { */ // }",
                "int chosen = switch (1) { default -> 2; };",
                "static { String s = \"\"\"\n \\\"\"\" } \n\"\"\"; }",
                "interface I<T extends A & Runnable> { default T f() { return null; } }");
    }

    private static Arbitrary<String> joined(String separator, String... pieces) {
        return Arbitraries.of(pieces).list().ofMaxSize(25).map(chosen -> String.join(separator, chosen));
    }

    private static long lineEnds(String text) {
        return text.chars().filter(c -> c == '\n').count();
    }
}
