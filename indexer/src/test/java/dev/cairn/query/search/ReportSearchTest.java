package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Hit;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportSearchTest {
    private static final int LIMIT = 100_000;

    @TempDir
    static Path scratch;

    static TestEngine engine;

    @BeforeAll
    static void index() {
        engine = new TestEngine(scratch)
                .write("backend/shop/coupons.py", """
                        def find_coupon(code, coupons):
                            for coupon in coupons:
                                if coupon.code == code:
                                    return coupon
                            return None


                        def redeem(coupon, today):
                            if coupon.expires < today:
                                raise ValueError(f"coupon {coupon.code} has lapsed and cannot be redeemed")
                            return coupon.amount
                        """)
                .write("backend/shop/utils.py", """
                        def clamp(value, low, high):
                            return max(low, min(high, value))


                        def halve(value):
                            return value // 2
                        """)
                .write("backend/mail/utils.py", "def halve(text):\n    return text[: len(text) // 2]\n")
                .write("backend/shop/sessions.py", "def send(cart):\n    return cart.items\n")
                .write(
                        "backend/shop/browsers.py",
                        "def detect_browser(agent):\n    \"\"\"Firefox, Chrome or Safari, with the operating system and its version.\"\"\"\n    return agent.browser, agent.version\n")
                .write(
                        "backend/shop/warehouse.py",
                        "def reserve_pallet(warehouse, pallet):\n    warehouse.reserved.append(pallet)\n    return warehouse\n")
                .write("web/src/basket/badge.ts", """
                        export function label(count: number) {
                          return String(count);
                        }

                        export function paint(count: number) {
                          return label(count).padStart(2);
                        }
                        """)
                .write("server.go", "package main\n\nfunc main() {\n\tprintln(1)\n}\n")
                .write(
                        "web/locales/de.json",
                        "{\n  \"gift_too_heavy\": \"Das Paket überschreitet unser Höchstgewicht\"\n}\n")
                .write(
                        "web/src/checkout.ts",
                        "export function weigh(kilos: number) {\n  return kilos > 9 ? t('gift_too_heavy') : '';\n}\n")
                .write(
                        "web/src/media.ts",
                        "export function shrinkThumbnail(bytes: number[]) {\n  return bytes.slice(1);\n}\n")
                .start();
        engine.settle();
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @Test
    void theLastLineOfTheLongestLogCounts() {
        String failure = "2026-01-05 10:59:59 ERROR coupon SPRING has lapsed and cannot be redeemed";
        StringBuilder log = new StringBuilder();
        Random random = new Random(1);
        while (log.length() < LIMIT) {
            String word = random.ints(8, 'g', 'z')
                    .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                    .toString();
            log.append("2026-01-05 10:00:00 INFO heartbeat from worker ")
                    .append(word)
                    .append('\n');
        }
        log.setLength(LIMIT - failure.length() - 1);

        SearchResult found = engine.search(log + "\n" + failure);

        assertThat(found.results().get(0).symbol()).isEqualTo("redeem");
        assertThat(found.results().get(0).snippet()).contains("has lapsed");
        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
    }

    @Test
    void theEndOfOneLongParagraphCounts() {
        String preamble =
                "We have been using this for a long while and are very happy with it, thank you all. ".repeat(200);

        assertThat(first(preamble + "But reserve_pallet adds the same pallet again.")
                        .symbol())
                .isEqualTo("reserve_pallet");
    }

    @Test
    void aLongerQueryIsRefusedByName() {
        assertThatThrownBy(() -> engine.search("x".repeat(LIMIT + 1)))
                .hasMessageContainingAll("`query`", "100001", "limits.maxQueryChars");
    }

    @Test
    void aTraceFromAnotherMachineLeadsToItsInnermostFunctionHere() {
        SearchResult found = engine.search("""
                Traceback (most recent call last):
                  File "C:\\deploy\\shop\\coupons.py", line 31, in find_coupon
                  File "C:\\deploy\\shop\\utils.py", line 2, in halve
                  File "C:\\Python\\Lib\\site-packages\\requests\\sessions.py", line 1, in send
                TypeError: unsupported operand
                """);

        assertThat(found.results())
                .extracting(hit -> hit.path() + " " + hit.symbol())
                .startsWith("backend/shop/utils.py halve", "backend/shop/coupons.py find_coupon");
        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
    }

    @Test
    void aCompiledFrameLeadsToItsSource() {
        Hit hit = first("RangeError: Invalid length\n    at paint (/app/dist/basket/badge.js:1:940)");

        assertThat(hit.path() + " " + hit.symbol()).isEqualTo("web/src/basket/badge.ts paint");
    }

    @Test
    void aLibrarysFrameIsNotTakenForAFileOfTheSameName() {
        SearchResult found =
                engine.search("net/http.(*conn).serve(0xc0001)\n\t/usr/local/go/src/net/http/server.go:4 +0x1d");

        assertThat(found.confidence()).isNotEqualTo(Confidence.HIGH);
    }

    @Test
    void aMessageInAnyLanguageLeadsToTheCodeThatShowsIt() {
        SearchRequest inSources = SearchRequest.of("it says Das Paket überschreitet unser Höchstgewicht")
                .at(null, "web/src");

        assertThat(engine.search(inSources).results().get(0).symbol()).isEqualTo("weigh");
    }

    @Test
    void aUsersWordMatchesTheCodesOwn() {
        Hit hit = first("my photo is blurry");

        assertThat(hit.symbol()).isEqualTo("shrinkThumbnail");
        assertThat(hit.matched()).contains("words");
    }

    @Test
    void aComplaintIsDoubtedWhereTheSameWordsAsAQuestionAreNot() {
        assertThat(engine.search("redeem an expired coupon code").confidence()).isEqualTo(Confidence.HIGH);
        assertThat(engine.search("my expired coupon code was redeemed").confidence())
                .isEqualTo(Confidence.LOW);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "in our shop, where do we redeem an expired coupon code",
                "explain to me the redeeming of an expired coupon code",
                "code that checks if an expired coupon was redeemed"
            })
    void aQuestionInTheFirstPersonOrThePastIsNoComplaint(String query) {
        assertThat(SearchQuery.of(query, false, new FolderLanguages(Map.of())).isComplaint())
                .isFalse();
    }

    @Test
    void askQuotesTheCodeOnAComplaintsSubjectAndDeclinesOtherComplaints() {
        AskResult near = ask("my expired coupon code was redeemed");

        assertThat(near.declined()).isFalse();
        assertThat(near.confidence()).isEqualTo(Confidence.LOW);
        assertThat(near.answer()).contains("may not hold the cause", "if coupon.expires < today");
        assertThat(ask("my telescope was pointing at the wrong galaxy").declined())
                .isTrue();
    }

    @Test
    void aFrameOfAnInstalledCopyOfTheProjectLeadsToItsSource() {
        String trace =
                "example.com/acme/%s.main()\n\t/home/ann/go/pkg/mod/example.com/acme/%1$s@v1.4.0/server.go:4 +0x1d";

        SearchResult own = engine.search(trace.formatted(engine.root.getFileName()));

        assertThat(own.results().get(0).path()).isEqualTo("server.go");
        assertThat(own.confidence()).isEqualTo(Confidence.HIGH);
        assertThat(engine.search(trace.formatted("other")).confidence()).isNotEqualTo(Confidence.HIGH);
    }

    @Test
    void aCitationIsAQueryToo() {
        assertThat(first("shop/utils.py:6").symbol()).isEqualTo("halve");
    }

    @Test
    void templatesVersionsAndTheReportersPathsDoNotMislead() {
        Hit hit = first("""
                <!-- Say which browser and operating system you use, and detect its version from the agent. -->
                ### Describe the bug
                An expired coupon gives an error page
                - [x] I have tried another browser, Firefox and Chrome and Safari
                I ran it from /home/ann/warehouse/pallet/reserve and /home/ann/warehouse/pallet/reserve_pallet.py today.
                ### Environment
                - Browser: Firefox, Chrome, Safari
                - Operating system: Linux
                detect-browser==5.3.0
                warehouse-pallet==1.2.0
                """);

        assertThat(hit.path()).isEqualTo("backend/shop/coupons.py");
    }

    @Test
    void aReportOnSomethingElseIsDoubted() {
        SearchResult found = engine.search("""
                Subtitles drift after seeking in a film
                When I jump forward in a long film, the subtitles appear two seconds late, and the value of the delay grows
                with every jump. Audio stays in step with the picture. It happens with embedded and with external text files.
                """);

        assertThat(found.confidence()).isNotEqualTo(Confidence.HIGH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 ", "-", "a.", "/", "(", "<!--", "```\n", "数据", "a.py:1 ", "\u0000", "😀"})
    void aLongQueryOfNothingIsAnswered(String piece) {
        assertThat(engine.search(piece.repeat(LIMIT / piece.length())).confidence())
                .isNotEqualTo(Confidence.HIGH);
    }

    private static AskResult ask(String question) {
        return engine.session()
                .ask(AskRequest.of(question), Call.plain(), piece -> {})
                .result();
    }

    private static Hit first(String query) {
        return engine.search(query).results().get(0);
    }
}
