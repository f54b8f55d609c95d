package dev.cairn.server.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cairn.server.CairnProcesses;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The viewer's guards, through the launcher. Requests are written by hand, so that no client tidies them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ViewerIT {
    private static final String CLIP = "0123456789";
    private static final String SECRET = "not for the page";

    private record Answer(int status, String head, String body) {}

    private CairnProcesses cairn;
    private Path scratch;
    private Path project;
    private URI home;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        scratch = folder.toRealPath();
        project = scratch.resolve("project");
        CairnProcesses.write(project.resolve("notes.md"), "# Harbour\n\nThe tide turns at noon.\n");
        CairnProcesses.write(project.resolve("a clip+é.mp4"), CLIP);
        CairnProcesses.write(project.resolve("swapped.mp4"), CLIP);
        CairnProcesses.write(project.resolve(".gitignore"), "ignored.mp4\n");
        CairnProcesses.write(project.resolve("ignored.mp4"), SECRET);
        CairnProcesses.write(scratch.resolve("outside.mp4"), SECRET);
        CairnProcesses.write(project.resolve(".cairnignore"), "ignored.pdf\n");
        writePdf(project.resolve("guide.pdf"), "The tide turns.", "postgres://ann:Zk4wq9Lr7vTb2x@db/tides", "");
        writePdf(project.resolve("ignored.pdf"), SECRET);
        Files.createSymbolicLink(project.resolve("link.pdf"), writePdf(scratch.resolve("outside.pdf"), SECRET));
        Files.createSymbolicLink(project.resolve("link.mp4"), scratch.resolve("outside.mp4"));
        Path browser = CairnProcesses.write(scratch.resolve("browser"), "#!/bin/sh\necho \"$1\" >opened\n");
        Files.setPosixFilePermissions(browser, PosixFilePermissions.fromString("rwx------"));

        cairn = new CairnProcesses(scratch);
        ProcessBuilder ui = cairn.command("ui", "--root", project)
                .redirectOutput(scratch.resolve("printed").toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        ui.environment().put("BROWSER", browser.toString());
        cairn.start(ui);
        home = awaitAddress("printed");
    }

    @AfterAll
    void stop() {
        cairn.close();
    }

    @Test
    void servesThePageAndItsLibrariesUnderAStrictPolicy() throws IOException {
        Answer page = get("");

        assertThat(page.body()).contains("<title>Cairn</title>");
        assertThat(page.head())
                .contains("default-src 'none'", "trusted-types 'none'", "nosniff")
                .doesNotContain("unsafe-");
        assertThat(get("vendor/cytoscape/dist/cytoscape.esm.min.mjs").status()).isEqualTo(200);
        assertThat(get("vendor/highlightjs/highlight.min.js").status()).isEqualTo(200);
        assertThat(get("vendor/marked/lib/marked.esm.js").status()).isEqualTo(200);
    }

    @Test
    void callsToolsAndExplainsMistakes() throws IOException {
        assertThat(post("search_code_intent", "{\"query\":\"tide\"}").body()).contains("\"path\":\"notes.md\"");
        assertThat(post("search_code_intent", "{}").body()).isEqualTo("The search is missing. Type one.");
        assertThat(post("read_chunk", "{\"path\":\"../outside.mp4\"}").status()).isEqualTo(403);
        for (String body : List.of("", "null", "[]", "{")) {
            assertThat(post("index_status", body).status()).as(body).isEqualTo(400);
        }
        assertThat(post("erase", "{}").status()).isEqualTo(404);
        assertThat(get("tools/index_status").status()).isEqualTo(405);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/index.html", "/overview", "/00000000000000000000000000000000/"})
    void refusesWithoutTheToken(String path) throws IOException {
        Answer answer = send("GET " + path, "", host());

        assertThat(answer.status()).isEqualTo(403);
        assertThat(answer.head() + answer.body()).doesNotContain(home.getPath());
    }

    @Test
    void refusesOtherHostsAndOrigins() throws IOException {
        String page = "GET " + home.getPath();

        assertThat(send(page, "", "Host: localhost:1", "Origin: http://localhost:1")
                        .status())
                .isEqualTo(200);
        assertThat(send(page, "", "Host: localhost.invalid:" + home.getPort()).status())
                .isEqualTo(403);
        for (String origin : List.of("http://site.invalid", "http://127.0.0.1:1", "null")) {
            assertThat(get("", "Origin: " + origin).status()).as(origin).isEqualTo(403);
        }
    }

    @Test
    void theBrowsersCommandLineHoldsAnAddressThatWorksOnce() throws IOException {
        String ticket = "GET " + awaitAddress("opened").getPath();

        assertThat(send(ticket, "", host()).head()).contains(" 303 ", home.getPath());
        assertThat(send(ticket, "", host()).status()).isEqualTo(403);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "js/",
                "../viewer/index.html",
                "js/%2e%2e/%2e%2e/prompts/ask.txt",
                "vendor/cytoscape/package.json",
                "notes.md"
            })
    void servesNoOtherFileOfTheClassPath(String route) throws IOException {
        assertThat(get(route).status()).isIn(400, 403, 404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bytes=2-4     | 206 | bytes 2-4/10 | 234
            bytes=7-      | 206 | bytes 7-9/10 | 789
            bytes=-2      | 206 | bytes 8-9/10 | 89
            bytes=8-99    | 206 | bytes 8-9/10 | 89
            bytes=0-1,7-8 | 200 | video/mp4    | 0123456789
            bytes=10-     | 416 | bytes */10   | The file has 10 bytes. Ask for a range of those.
            """)
    void streamsRanges(String range, int status, String header, String body) throws IOException {
        Answer answer = get(media("a clip+é.mp4"), "Range: " + range);

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.head()).contains(header);
        assertThat(answer.body()).isEqualTo(body);
    }

    @Test
    void streamsOnlyWhatIsInTheVideoLibrary() throws IOException {
        Path outside = scratch.resolve("outside.mp4");
        assertThat(get(media("swapped.mp4")).body()).isEqualTo(CLIP);
        Files.delete(project.resolve("swapped.mp4"));
        Files.createSymbolicLink(project.resolve("swapped.mp4"), outside);

        for (String path : List.of(
                "notes.md", "ignored.mp4", "link.mp4", "swapped.mp4", "../outside.mp4", outside.toString(), ".")) {
            assertThat(get(media(path)).status()).as(path).isIn(403, 404);
        }
        assertThat(get(media("outside.mp4") + "&root=" + scratch).status()).isEqualTo(403);
        assertThat(get("media").status()).isEqualTo(400);
        assertThat(get("media?path=%zz").status()).isEqualTo(400);
    }

    @Test
    void drawsOnlyPagesThatWereReadAndHoldNoSecret() throws IOException {
        assertThat(get("page?path=guide.pdf&page=1").head()).contains(" 200 ", "image/png");
        assertThat(get("page?path=guide.pdf&page=2").body()).contains("holds a secret");

        for (String query : List.of(
                "guide.pdf&page=3",
                "guide.pdf&page=0",
                "guide.pdf&page=one",
                "guide.pdf%23page=1&page=2",
                "notes.md&page=1",
                "ignored.pdf&page=1",
                "link.pdf&page=1",
                "../outside.pdf&page=1")) {
            assertThat(get("page?path=" + query).status()).as(query).isIn(400, 403, 404);
        }
        assertThat(get(media("guide.pdf")).status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            export | {"query":"tide","format":"exe"}              | 400 | no such format
            export | {"query":"tide","format":"edl","handles":-1} | 400 | Handles are 0 or more
            export | {"query":"tide","format":"edl","fps":"fast"} | 400 | no frame rate
            forget | {}                                           | 400 | No folder is named
            forget | {"root":"/elsewhere"}                        | 403 | outside the viewer's folders
            """)
    void refusesFaultyExportsAndOtherFolders(String route, String body, int status, String cause) throws IOException {
        Answer answer = send("POST " + home.getPath() + route, body, host(), "Content-Length: " + body.length());

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.body()).contains(cause);
        assertThat(get(route).status()).isEqualTo(405);
    }

    private static Path writePdf(Path file, String... pages) throws IOException {
        try (PDDocument document = new PDDocument()) {
            for (String text : pages) {
                PDPage page = new PDPage();
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    content.beginText();
                    content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 12);
                    content.newLineAtOffset(72, 700);
                    content.showText(text);
                    content.endText();
                }
            }
            document.save(file.toFile());
        }
        return file;
    }

    private URI awaitAddress(String name) {
        return URI.create(await().atMost(CairnProcesses.PATIENCE)
                .ignoreException(NoSuchFileException.class)
                .until(() -> Files.readString(scratch.resolve(name)), text -> text.endsWith("\n"))
                .strip());
    }

    private static String media(String path) {
        return "media?path=" + URLEncoder.encode(path, StandardCharsets.UTF_8);
    }

    private String host() {
        return "Host: " + home.getAuthority();
    }

    private Answer get(String route, String... headers) throws IOException {
        return send(
                "GET " + home.getPath() + route,
                "",
                Stream.concat(Stream.of(host()), Stream.of(headers)).toArray(String[]::new));
    }

    private Answer post(String tool, String body) throws IOException {
        return send("POST " + home.getPath() + "tools/" + tool, body, host(), "Content-Length: " + body.length());
    }

    private Answer send(String start, String body, String... headers) throws IOException {
        try (Socket socket = new Socket(home.getHost(), home.getPort())) {
            socket.setSoTimeout((int) CairnProcesses.PATIENCE.toMillis());
            String request =
                    start + " HTTP/1.1\r\nConnection: close\r\n" + String.join("\r\n", headers) + "\r\n\r\n" + body;
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            String[] parts =
                    new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\r\n\r\n", 2);
            return new Answer(Integer.parseInt(parts[0].split(" ", 3)[1]), parts[0], parts[1]);
        }
    }
}
