package dev.cairn.query.cite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CitationTest {
    private static final Part LINE = new Part.Line(45);
    private static final Part SPAN = new Part.Span(45, 60);

    static Stream<Arguments> forms() {
        return Stream.of(
                arguments("a.py", "a.py", Part.WHOLE),
                arguments("a.py:45", "a.py", LINE),
                arguments("a.py:45:7", "a.py", LINE),
                arguments("a.py:45: x = y[1:2]", "a.py", LINE),
                arguments("a.py:45-60", "a.py", SPAN),
                arguments("`a.py:45–60`", "a.py", SPAN),
                arguments("a.py#L45-L60", "a.py", SPAN),
                arguments("a.py#L45C2-L60C9", "a.py", SPAN),
                arguments("[login](src/a.py#L45)", "src/a.py", LINE),
                arguments("[2] a.py:45-60 Auth.login — def login(a, b)", "a.py", SPAN),
                arguments("Auth.login 45-60", "Auth.login", SPAN),
                arguments("a.py::Auth.login", "a.py", new Part.Name("Auth.login")),
                arguments("my guide.pdf page 3", "my guide.pdf", new Part.Page(3)),
                arguments("a.pdf#page=3", "a.pdf", new Part.Page(3)),
                arguments("a.docx § Terms > Refunds", "a.docx", new Part.Section("Terms > Refunds")),
                arguments("a.mp4 12:04–12:31 (file missing)", "a.mp4", new Part.Time(724, Math.nextDown(751.0))),
                arguments("a.mp4 1:02:03", "a.mp4", new Part.Time(3723, Math.nextDown(3724.0))),
                arguments("a.mp4@12.5", "a.mp4", new Part.Time(12.5, Math.nextDown(13.0))),
                arguments("a.mp4 (transcript)", "a.mp4", Part.WHOLE),
                arguments("  File \"/srv/my app/a.py\", line 45, in login", "/srv/my app/a.py", LINE),
                arguments("\tat app//com.acme.Auth$1.lambda$login$0(Auth.java:45)", "com/acme/Auth.java", LINE),
                arguments("    at async Auth.login (/srv/a.js:45:7)", "/srv/a.js", LINE),
                arguments("login@http://localhost:3000/a.js?t=1:45:7", "http://localhost:3000/a.js?t=1", LINE),
                arguments("   at Shop.Auth.Login(String name) in C:\\src\\Auth.cs:line 45", "C:\\src\\Auth.cs", LINE),
                arguments("Auth.cs(45,7): error CS1002", "Auth.cs", LINE),
                arguments("#3 /var/www/a.php(45): Auth->login()", "/var/www/a.php", LINE),
                arguments("\t/home/ci/a.go:45 +0x1d", "/home/ci/a.go", LINE),
                arguments("from /srv/a.rb:45:in 'Auth#login'", "/srv/a.rb", LINE),
                arguments("  --> src/a.rs:45:7", "src/a.rs", LINE));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsEachForm(String text, String path, Part part) {
        assertThat(Citation.of(text)).isEqualTo(new Citation(path, part));
    }

    @Test
    void findsAnIdAloneOrInALineOfAReply() {
        assertThat(Stream.of("0a2cc2c4932e7b69", "a.py:1-2 f id=0a2cc2c4932e7b69 — Adds.", "`id=0a2cc2c4932e7b69`"))
                .allSatisfy(text -> assertThat(Citation.idIn(text)).contains("0a2cc2c4932e7b69"));
        assertThat(Citation.idIn("0a2cc2c4932e7b69.js")).isEmpty();
    }

    @Test
    void aFileOfAnyNameCanBeCitedWithItsLines() {
        List<String> pieces =
                List.of("a", " b", ".md", "/c", " (1)", ":2", " page 3", "#x", "@4", " 10:30", "é", "[id]");
        Random random = new Random(16);
        for (int round = 0; round < 500; round++) {
            String path = "n" + randomText(pieces, random.nextInt(4), random) + ".txt";

            assertThat(Citation.readings(path)).first().isEqualTo(new Citation(path, Part.WHOLE));
            assertThat(Citation.readings(path + ":45-60")).contains(new Citation(path, SPAN));
        }
    }

    @Test
    void anyTextHasAFewReadings() {
        List<String> pieces = List.of(
                "a",
                ".",
                "/",
                "\\",
                ":",
                "#L",
                "9",
                "99999999999",
                "-",
                " ",
                "(",
                ")",
                "\"",
                "§",
                "@",
                "%",
                "%ff",
                "\n",
                "..",
                "http://",
                "file:",
                " page ",
                "File \"",
                "\", line ",
                "at ",
                "\0");
        Random random = new Random(16);
        for (int round = 0; round < 2_000; round++) {
            List<Citation> readings = Citation.readings(randomText(pieces, random.nextInt(30), random));

            assertThat(readings)
                    .hasSizeBetween(1, 50)
                    .allSatisfy(
                            reading -> assertThat(WrittenPath.of(reading.path()).segments())
                                    .doesNotContain("", ".", ".."));
        }
    }

    private static String randomText(List<String> pieces, int count, Random random) {
        return random.ints(count, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
    }
}
