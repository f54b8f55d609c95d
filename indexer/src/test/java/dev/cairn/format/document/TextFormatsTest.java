package dev.cairn.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.ContentKind;
import dev.cairn.format.Passage;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.document.DocumentLinker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFormatsTest {
    private static final List<String> PATHS = List.of(
            "a.md", "a.mdx", "a.rst", "a.adoc", "a.txt", "a.json", "a.yml", "a.toml", "a.properties", "a.xml", ".env");

    private final Documents documents = new Documents();

    /** Also as other editors would save the file. */
    private void check(String path, String text, String... outline) {
        Documents.Read clean = documents.read(path, text);
        assertThat(clean.outline()).containsExactly(outline);
        assertThat(clean.problems()).isEmpty();
        String windows = "\uFEFF" + text.replace("\n", "\r\n");
        for (Documents.Read other : List.of(
                documents.read(path.toUpperCase(Locale.ROOT), windows),
                documents.read(path, windows.getBytes(StandardCharsets.UTF_16LE)),
                documents.read(path, text.replace('\n', '\r')))) {
            assertThat(other.extraction().passages())
                    .isEqualTo(clean.extraction().passages());
            assertThat(other.extraction().facts().bytes())
                    .isEqualTo(clean.extraction().facts().bytes());
        }
    }

    @Test
    void splitsMarkdownBySection() {
        check(
                "a.md",
                """
                ---
                title: "Guide"
                ---
                Welcome.

                ## Install `cairn` {#setup}
                ```sh
                # no heading
                ```
                ### From *source*
                | a | b |
                |---|---|

                Use
                ---
                > # Quoted
                """,
                "1-4 Guide",
                "6-9 Guide > Install cairn",
                "10-12 Guide > Install cairn > From source",
                "14-16 Guide > Use");
    }

    @Test
    void findsHeadingsInsideMdxComponents() {
        check(
                "a.mdx",
                "import Tabs from './tabs'\n\n# Top\n<Tabs>\n## Inside\ntext\n</Tabs>\n",
                "1-1",
                "3-4 Top",
                "5-7 Top > Inside");
    }

    @Test
    void splitsRestructuredTextBySection() {
        check("a.rst", """
                =====
                Guide
                =====

                .. _setup:

                Install
                =======
                Run::

                    No title
                    --------

                ----

                Source
                ------
                Use
                ===
                """, "1-3 Guide", "5-14 Guide > Install", "16-17 Guide > Install > Source", "18-19 Guide > Use");
    }

    @Test
    void splitsAsciiDocBySection() {
        check(
                "a.adoc",
                "= Guide\n:toc:\n\n[[setup]]\n== Install\n----\n== no title\n----\n=== Source\n== Use\n",
                "1-2 Guide",
                "4-8 Guide > Install",
                "9-9 Guide > Install > Source",
                "10-10 Guide > Use");
    }

    @Test
    void splitsConfigByTopLevelKey() {
        check(
                "a.json",
                "{\n \"name\": \"x\",\n // why\n \"scripts\": {\n  \"test\": \"y\",\n }\n}\n",
                "1-2 name",
                "3-7 scripts");
        check(
                "a.yml",
                "server:\n  port: 1\n# why\nnote: |\n  text: here\npassword: swordfish\n---\nkind: x\n",
                "1-2 server",
                "3-5 note",
                "6-7 password",
                "8-8 kind");
        check(
                "a.toml",
                "title = '''\n[no]\n'''\n[tool.x]\nrows = [\n[1]\n]\n\n[[bin]]\n",
                "1-3 title",
                "4-7 tool.x",
                "9-9 bin");
        check("a.properties", "db.pool.min=1\ndb.pool.max=2\\\n  more\n# why\nport 80\n", "1-3 db.pool", "4-5 port");
        check("a.ini", "[one]\na=1\n[two]\nb=2\n", "1-2 one", "3-4 two");
        check(
                "a.xml",
                "<project>\n <name>a&nbsp;b</name>\n <!-- why -->\n <build\n  x='1'>\n  <plugin/>\n </build>\n</project>\n",
                "1-1",
                "2-2 name",
                "3-8 build");
        check(".env", "# why\nPORT=80\nexport TEXT=\"a\nB=c\"\n", "1-2 PORT", "3-4 TEXT");
    }

    @Test
    void tellsProseConfigAndCodeByName() {
        assertThat(Stream.of("LICENSE", "notes.TXT", "Dockerfile", ".gitignore", "init.lua", "Makefile")
                        .map(path -> documents.read(path, "x").extraction().kind()))
                .containsExactly(
                        ContentKind.DOCS,
                        ContentKind.DOCS,
                        ContentKind.CONFIG,
                        ContentKind.CONFIG,
                        ContentKind.CODE,
                        ContentKind.CODE);
    }

    @Test
    void cutsALongSectionIntoOverlappingWindows() {
        Documents.Read read =
                documents.read("a.md", "# Long\n" + "Ten short words stand on each line of this text\n".repeat(100));
        List<Passage> passages = read.extraction().passages();
        assertThat(passages).hasSizeBetween(5, 7);
        assertThat(passages.get(0).extentEndLine()).isEqualTo(101);
        for (int index = 1; index < passages.size(); index++) {
            Passage window = passages.get(index);
            assertThat(window.continuation()).isTrue();
            assertThat(window.heading()).isEqualTo("Long");
            assertThat(passages.get(index - 1).endLine() - window.startLine() + 1)
                    .isEqualTo(4);
            assertThat(WordPieces.count(read.text().slice(window.startLine(), window.endLine())))
                    .isBetween(120, 240);
        }
    }

    @Test
    void takesWindowAndOverlapFromTheSettings(@TempDir Path home) {
        Documents wide = new Documents(home, "{\"documents\": {\"windowTokens\": 512, \"overlapPercent\": 0}}");
        assertThat(wide.read("a.txt", "Ten short words stand on each line of this text\n".repeat(90))
                        .outline())
                .containsExactly("1-45", "46-90");
        assertThatThrownBy(() -> new Documents(home, "{\"documents\": {\"windowTokens\": 513}}"))
                .hasMessageContaining("`documents.windowTokens` must be from 64 to 512");
    }

    @Test
    void listsBrokenConfigWithoutQuotingIt() {
        assertThat(documents.read("a.json", "{\n\"a\": 1,\n\"b\": oops\n}").problems())
                .containsExactly(Unreadable.invalid("JSON", 3));
        assertThat(documents.read("a.yml", "a: 1\nb: c: d\n").problems())
                .containsExactly(Unreadable.invalid("YAML", 2));
        assertThat(documents.read("a.xml", "\n<a>\n<b></a>").problems()).containsExactly(Unreadable.invalid("XML", 3));
        assertThat(documents.read("chart.yaml", "{{- if .on }}\na: 1\n").problems())
                .isEmpty();
    }

    @Test
    void neverLoadsExternalEntities(@TempDir Path folder) throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.xml"), "<loaded/>");
        Path broken = Files.writeString(folder.resolve("broken.dtd"), "<<<");
        Documents.Read read = documents.read(
                "a.xml",
                "<!DOCTYPE a SYSTEM \"%s\" [<!ENTITY x SYSTEM \"%s\">]>\n<a>\n&x;\n<own/>\n</a>\n"
                        .formatted(broken.toUri(), outside.toUri()));
        assertThat(read.outline()).containsExactly("1-3", "4-5 own");
        assertThat(read.problems()).singleElement().asString().contains("external entities");
    }

    @Test
    void expandsNeitherEntitiesNorAliases() {
        String entities = IntStream.range(1, 40)
                .mapToObj(n -> "<!ENTITY e%d \"&e%d;&e%d;\">".formatted(n, n - 1, n - 1))
                .collect(Collectors.joining());
        assertThat(documents
                        .read("a.xml", "<!DOCTYPE a [<!ENTITY e0 \"x\">" + entities + "]><a><b>&e39;</b></a>")
                        .outline())
                .containsExactly("1-1 b");
        String aliases = IntStream.range(1, 40)
                .mapToObj(n -> "k%d: &a%d [*a%d, *a%d]\n".formatted(n, n, n - 1, n - 1))
                .collect(Collectors.joining());
        assertThat(documents.read("a.yml", "k0: &a0 x\n" + aliases).outline()).hasSize(40);
    }

    @Test
    void deepNestingDegradesToPlainLines() {
        assertThat(documents.read("a.json", "[".repeat(20_000)).problems()).containsExactly(Unreadable.tooDeep(1_000));
        assertThat(documents.read("a.yml", "[".repeat(20_000)).problems()).containsExactly(Unreadable.tooDeep(1_000));
        assertThat(documents.read("a.xml", "<a>".repeat(20_000)).problems()).containsExactly(Unreadable.tooDeep(1_000));
        for (String unit : List.of(">", "[", "*a ", "- ")) {
            Documents.Read read = documents.read("a.md", unit.repeat(20_000) + "x\n\n# After\n");
            assertThat(read.problems()).allMatch(problem -> problem.contains("nests"));
            assertThat(read.outline().contains("3-3 After") || !read.problems().isEmpty())
                    .as("the next heading is found, or its loss is listed")
                    .isTrue();
        }
    }

    @Provide
    Arbitrary<String> fragments() {
        return Arbitraries.of(
                        "\n",
                        "\n",
                        "\n\n",
                        " ",
                        "# ",
                        "== ",
                        "---",
                        "====",
                        "```",
                        "`",
                        "[",
                        "]",
                        "[[",
                        "]]",
                        "(",
                        ")",
                        "{",
                        "}",
                        "<a>",
                        "</a>",
                        "<!DOCTYPE a [",
                        "\"",
                        "'",
                        ": ",
                        "=",
                        ".. _a:",
                        "title",
                        "a.b",
                        "%",
                        "#",
                        "/",
                        "..",
                        "\\",
                        "\f",
                        "\0",
                        "\u2028",
                        "😀",
                        "word ".repeat(120))
                .list()
                .ofMaxSize(30)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 400, seed = "11")
    void anyTextIsCoveredByOrderedPassagesAndLinks(@ForAll("fragments") String text) {
        FixtureProject project = new FixtureProject();
        for (String path : PATHS) {
            Documents.Read read = documents.read(path, text);
            project.add(path, read.text().text(), read.extraction());
        }
        project.link(new DocumentLinker())
                .forEach((file, links) -> assertThat(links)
                        .allMatch(link -> link.fromPassage() < file.passages().size()
                                && link.toPassage() < link.toFile().passages().size()));
    }
}
