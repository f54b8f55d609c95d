package dev.cairn.link.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.Resolution;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.format.document.DocumentEntities;
import dev.cairn.format.registry.DocumentFormats;
import dev.cairn.link.FixtureProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DocumentLinkerTest {
    private final DataDirectory data = DataDirectory.at(Path.of("target", "unused"));
    private final List<Format> formats = DocumentFormats.all(data, ConfigFile.of(data));
    private final FixtureProject project = new FixtureProject();

    private void document(String path, String text) {
        project.add(formatOf(path), path, text);
    }

    private Format formatOf(String path) {
        return formats.stream().filter(format -> format.reads(path)).findFirst().orElseThrow();
    }

    /** A source file with one line for each symbol, which is written as "kind name". */
    private void code(String path, String... symbols) {
        Contract contract = Json.read("{}", Contract.class);
        List<Passage> passages = IntStream.rangeClosed(1, symbols.length)
                .mapToObj(line -> {
                    String[] symbol = symbols[line - 1].split(" ", -1);
                    return new Passage(symbol[1], symbol[0], line, line, line, line, -1, false, "", contract, null, 0);
                })
                .toList();
        project.add(
                path,
                String.join("\n", symbols),
                new Extraction("java", ContentKind.CODE, passages, LinkFacts.ofText(""), List.of()));
    }

    /** Each link of a file as "line type target", with "?" after a guess. */
    private List<String> linksOf(String path) {
        return project.link(new DocumentLinker()).entrySet().stream()
                .filter(entry -> entry.getKey().path().equals(path))
                .flatMap(entry -> entry.getValue().stream())
                .map(link -> {
                    Passage target = link.toFile().passages().get(link.toPassage());
                    return "%d %s %s:%s%s"
                            .formatted(
                                    link.line(),
                                    link.type(),
                                    link.toFile().path(),
                                    Objects.requireNonNullElse(target.heading(), target.symbol()),
                                    link.resolution() == Resolution.NAME_ONLY ? "?" : "");
                })
                .toList();
    }

    @Test
    void linksDocumentsAndTheirSections() {
        document("docs/Set Up.md", "---\naliases: [Install]\n---\n# Set up\n## On Linux!\n");
        document("docs/api/README.md", "# API\n");
        document("docs/a.md", """
                # A
                [x](Set%20Up.md#on-linux) and [y](https://example.com/docs/a.md)
                [x](api/) [z](missing.md) [w](../../outside.md)
                [x][ref]
                [[set up#On Linux|there]]
                [[Install]] `[[Set Up]]`
                ## Below

                [ref]: #below
                """);
        assertThat(linksOf("docs/a.md"))
                .containsExactly(
                        "2 LINK docs/Set Up.md:Set up > On Linux!",
                        "3 LINK docs/api/README.md:API",
                        "4 LINK docs/a.md:A > Below",
                        "5 WIKILINK docs/Set Up.md:Set up > On Linux!",
                        "6 WIKILINK docs/Set Up.md:");
    }

    @Test
    void followsTheReferencesOfRestructuredTextAndAsciiDoc() {
        code("shop/cart.py", "class Cart", "method Cart.total");
        document("b.rst", "B\n==\n\n.. _fees:\n\nFees\n----\n");
        document(
                "a.rst",
                ":doc:`b`\n:ref:`the fees <fees>`\n:meth:`~shop.Cart.total`\n.. autoclass:: shop.cart.Cart\n.. toctree::\n\n   b\n");
        document("d.adoc", "= D\n[#rates]\n== Rates\n");
        document("c.adoc", "xref:d.adoc#rates[see]\n<<rates,see>>\n`Cart`\n");
        assertThat(linksOf("a.rst"))
                .containsExactly(
                        "1 LINK b.rst:B",
                        "2 LINK b.rst:B > Fees",
                        "3 DOCUMENTS shop/cart.py:Cart.total",
                        "4 DOCUMENTS shop/cart.py:Cart",
                        "7 LINK b.rst:B");
        assertThat(linksOf("c.adoc"))
                .containsExactly("1 LINK d.adoc:D > Rates", "2 LINK d.adoc:D > Rates", "3 DOCUMENTS shop/cart.py:Cart");
    }

    @Test
    void linksAPassageToTheCodeThatItNames() {
        code(
                "src/Auth.java",
                "class Auth",
                "constructor Auth.Auth",
                "method Auth.login",
                "method Auth.rotateKeys",
                "method Auth.close",
                "method Auth.parseInt");
        code(
                "src/Jobs.java",
                "class Jobs",
                "method Jobs.rotateKeys",
                "method Jobs.reschedule",
                "method Jobs.drainQueue");
        document("a.md", """
                `Auth.login(user)` is called first.
                `Auth` has a constructor too.
                Then drainQueue runs, and Jobs#reschedule.
                `rotateKeys` is in two classes.
                `reschedule`, like `auth.login()`, is a guess.
                [The source](src/Jobs.java#L3)
                | Table |
                |---|
                | `Auth.java` |

                We login and `close`; `Integer.parseInt` is another's.
                """);
        assertThat(linksOf("a.md"))
                .containsExactly(
                        "1 DOCUMENTS src/Auth.java:Auth.login", "2 DOCUMENTS src/Auth.java:Auth",
                        "3 DOCUMENTS src/Jobs.java:Jobs.drainQueue", "3 DOCUMENTS src/Jobs.java:Jobs.reschedule",
                        "4 DOCUMENTS src/Auth.java:Auth.rotateKeys?", "4 DOCUMENTS src/Jobs.java:Jobs.rotateKeys?",
                        "5 DOCUMENTS src/Jobs.java:Jobs.reschedule?", "5 DOCUMENTS src/Auth.java:Auth.login?",
                        "6 DOCUMENTS src/Jobs.java:Jobs", "9 DOCUMENTS src/Auth.java:Auth");
    }

    @Test
    void linksConfigToTheFilesAndPackagesThatItNames() {
        code("src/main/java/com/acme/billing/Invoice.java", "class Invoice");
        code("tools/cli.py", "function helper", "function main");
        code("web/index.js", "function start");
        document("app.yml", """
                main: com.acme.billing.Invoice
                scan: com.acme.billing
                script: tools.cli:main
                run: node ./web/index.js --fast
                folder: ./web
                other: org.other.Invoice, https://example.com/web/index.js, 1.2.3, app.yml
                """);
        assertThat(linksOf("app.yml"))
                .containsExactly(
                        "1 NAMES src/main/java/com/acme/billing/Invoice.java:Invoice",
                        "2 NAMES src/main/java/com/acme/billing/Invoice.java:Invoice",
                        "3 NAMES tools/cli.py:main",
                        "4 NAMES web/index.js:start",
                        "5 NAMES web/index.js:start");
    }

    @Test
    void givesEntitiesWithoutAModel() {
        Extraction extraction = formatOf("a.md")
                .extract(
                        "a.md",
                        new Lines(
                                "# 1. Billing\nSee [[notes/Refund Policy#Days]].\n## Retries\n`Outbox.send()` is `true`.\n"));
        assertThat(DocumentEntities.of(extraction.facts().bytes(), extraction.passages()))
                .containsExactly(
                        new DocumentEntities.Entity(0, "Billing", "topic", true),
                                new DocumentEntities.Entity(1, "Retries", "topic", true),
                        new DocumentEntities.Entity(0, "Refund Policy", "topic", false),
                                new DocumentEntities.Entity(1, "Outbox.send", "code", false));
    }
}
