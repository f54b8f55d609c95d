package dev.cairn.query.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            File "/srv/shop/cart.py", line 12, in total                                 ¦ shop/cart.py      ¦ 12 ¦ total
            File "C:\\Users\\Ann Lee\\shop\\cart.py", line 12, in total                 ¦ shop/cart.py      ¦ 12 ¦ total
            ~/venv/lib/shop/cart.py in total(self, items)                               ¦ shop/cart.py      ¦ -1 ¦ total
            shop/cart.py:12: in total                                                   ¦ shop/cart.py      ¦ 12 ¦ total
            at org.shop.Cart.total(Cart.java:12)                                        ¦ org/shop/Cart.java ¦ 12 ¦ total
            at app//org.shop.Cart.lambda$total$0(Cart.java:12) ~[shop-1.0.jar:1.0]      ¦ org/shop/Cart.java ¦ 12 ¦ total
            at org.shop.Cart.<init>(Cart.java:12)                                       ¦ org/shop/Cart.java ¦ 12 ¦ Cart
            at total (../shop/cart.ts:12:3)                                             ¦ shop/cart.ts      ¦ 12 ¦ total
            at Shop.Cart.Total(Order order, Token token, Clock clock) in /src/Cart.cs:line 12 ¦ src/Cart.cs ¦ 12 ¦ Total
            at org.shop.CartKt.total(Cart.kt:12)                                        ¦ org/shop/Cart.kt  ¦ 12 ¦ total
            at org.shop.Cart$.total(Cart.scala:12)                                      ¦ org/shop/Cart.scala ¦ 12 ¦ total
            at Cart.total (/app/shop/cart.ts:12:7)                                      ¦ shop/cart.ts      ¦ 12 ¦ total
            at async total (webpack-internal:///(rsc)/./app/(shop)/[id]/cart.tsx:12:7)  ¦ (shop)/[id]/cart.tsx ¦ 12 ¦ total
            total@http://localhost:5173/shop/cart.js?t=1700000000:12:7                  ¦ shop/cart.js      ¦ 12 ¦ total
            example.org/shop.(*Cart).Total(0xc000010000)⏎    /build/shop/cart.go:12 +0x1d ¦ shop/cart.go    ¦ 12 ¦ Total
            3: shop::cart::total⏎    at ./src/cart.rs:12:7                              ¦ src/cart.rs       ¦ 12 ¦ total
            at Shop.Cart.Total(Int32 id) in C:\\src\\Shop\\Cart.cs:line 12              ¦ Shop/Cart.cs      ¦ 12 ¦ Total
            from /app/shop/cart.rb:12:in `total'                                        ¦ shop/cart.rb      ¦ 12 ¦ total
            §#0 /var/www/shop/Cart.php(12): Shop\\Cart->total()§                        ¦ shop/Cart.php     ¦ 12 ¦ total
            PHP Fatal error: total failed in /var/www/shop/Cart.php on line 12          ¦ shop/Cart.php     ¦ 12 ¦ total
            §#1 0x55d0 in total (c=0x0) at src/cart.c:12§                               ¦ src/cart.c        ¦ 12 ¦ total
            §#2 0x4f1 in shop::Cart::total() const /build/src/cart.cpp:12:7§            ¦ src/cart.cpp      ¦ 12 ¦ total
            4 Shop 0x0001 Cart.total() + 40 (Cart.swift:12)                             ¦ Cart.swift        ¦ 12 ¦ total
            ./bin/cart.sh: line 12: total: command not found                            ¦ bin/cart.sh       ¦ 12 ¦ total
            """)
    void readsTheFramesOfEveryRuntime(String frame, String pathEnd, int line, String function) {
        List<Location> frames = Report.of(frame.replace("⏎", "\n")).frames();

        assertThat(frames).hasSize(1);
        assertThat("/" + String.join("/", frames.get(0).path().segments())).endsWith("/" + pathEnd);
        assertThat(frames.get(0).line()).isEqualTo(line);
        assertThat(frames.get(0).names()).contains(function);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "connect to db.internal:5432 refused",
                "see https://example.com:8443/docs",
                "np.sum(12)",
                "I think that the fault is somewhere near shop/cart.py:12 or just after it"
            })
    void takesNothingElseForAFrame(String line) {
        assertThat(Report.of(line).frames()).isEmpty();
    }

    @Test
    void putsTheInnermostFrameFirst() {
        assertThat(Report.of("File \"a.py\", line 1, in outer\nFile \"a.py\", line 9, in inner")
                        .frames())
                .extracting(Location::line)
                .containsExactly(9, 1);
        assertThat(Report.of("at inner (a.js:9:1)\nat outer (a.js:1:1)").frames())
                .extracting(Location::line)
                .containsExactly(9, 1);
    }

    @Test
    void putsTheFramesOfTheRootCauseFirst() {
        assertThat(Report.of(
                                "at a.B.wrap(B.java:1)\nCaused by: a.Failure\nat a.B.inner(B.java:9)\nat a.B.outer(B.java:5)")
                        .frames())
                .extracting(Location::line)
                .containsExactly(9, 5, 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "assert total == 0.3",
                "parseFloat(x) returns 1.0",
                "ECONNREFUSED 127.0.0.1:5432",
                "Date conversion: wrong",
                "The above exception occurs on save"
            })
    void takesNoContentForBoilerplate(String line) {
        assertThat(Report.of("Totals drift\n" + line).lines()).noneMatch(one -> one.role() == Role.BOILERPLATE);
    }

    @Test
    void keepsFramesThatDifferOnlyInTheirLine() {
        assertThat(Report.of("\t/app/cart.go:12 +0x1d\n\t/app/cart.go:40 +0x2a").frames())
                .extracting(Location::line)
                .containsExactly(12, 40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void tellsWhatTheReporterSaysFromTheTemplate(String lineEnd) {
        Report report = Report.of("""
                <!-- Search the forum before you file this. -->
                ### Describe the bug
                Coupons are applied twice
                - [x] I have searched the existing issues
                It happens in /home/ann/payments/run after a reload.
                ```
                cart.reload()
                ValueError: negative total
                ```
                - Browser: Firefox
                requests==2.31.0
                """.replace("\n", lineEnd));

        assertThat(report.lines())
                .filteredOn(
                        line -> line.role() != Role.BOILERPLATE && !line.text().isEmpty())
                .extracting(Report.Line::role, Report.Line::text)
                .containsExactly(
                        tuple(Role.TITLE, "Coupons are applied twice"),
                        tuple(Role.PROSE, "It happens in  after a reload."),
                        tuple(Role.CODE, "cart.reload()"),
                        tuple(Role.ERROR, "ValueError: negative total"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            Please fix this issue:⏎Totals are rounded down⏎More.                                    ¦ Totals are rounded down
            §# Totals are rounded down⏎More.§                                                       ¦ §# Totals are rounded down§
            Traceback (most recent call last):⏎File "a.py", line 1, in f⏎  f()⏎KeyError: 'coupon'   ¦ KeyError: 'coupon'
            10:00:01 INFO started⏎10:00:02 ERROR no such coupon⏎10:00:03 INFO done                  ¦ no such coupon
            §### What version is running?⏎Hi team,⏎Totals are rounded down§                         ¦ Totals are rounded down
            time zone is ignored in totals⏎More.                                                    ¦ time zone is ignored in totals
            Browser: logout empties the cart⏎More.                                                  ¦ Browser: logout empties the cart
            /sitemap.xml lists drafts⏎More.                                                         ¦ /sitemap.xml lists drafts
            10:00:01 ERROR failed⏎Caused by: a.TaxException: no rate⏎10:00:02 ERROR again           ¦ Caused by: a.TaxException: no rate
            10:00:01 INFO started⏎10:00:03 INFO done                                                ¦ §§
            """)
    void findsTheTitle(String text, String title) {
        assertThat(Report.of(text.replace("⏎", "\n")).title()).isEqualTo(title);
    }

    @Test
    void readsALogsRepeatedLineOnce() {
        String log = new Random(1)
                .ints(500, 0, Integer.MAX_VALUE)
                .mapToObj(id -> "10:00:%02d INFO served request 7%x".formatted(id % 60, id))
                .collect(Collectors.joining("\n"));

        assertThat(Report.of(log).lines()).hasSize(1);
    }

    @Test
    void anyTextGivesAWellFormedReport() {
        List<String> pieces = List.of(
                "\n",
                "\n",
                " ",
                "\t",
                "at ",
                "File \"",
                "cart",
                ".py",
                ".java",
                "/",
                "\\",
                ":",
                "12",
                "99999999999",
                "(",
                ")",
                "[",
                "]",
                "@",
                "://",
                "#L",
                ", line ",
                " in ",
                "```",
                "<!--",
                "-->",
                "Error:",
                ". ",
                "é",
                "数",
                "😀",
                "_",
                "?");
        Random random = new Random(16);
        for (int run = 0; run < 3_000; run++) {
            String text = random.ints(random.nextInt(120), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());

            Report report = Report.of(text);

            assertThat(report.lines())
                    .as(text)
                    .filteredOn(line -> line.role() == Role.TITLE)
                    .hasSizeLessThan(2);
            assertThat(report.frames())
                    .as(text)
                    .allMatch(frame -> frame.line() != 0 && !frame.path().name().isEmpty());
            assertThat(report.title().length()).as(text).isLessThanOrEqualTo(text.length());
        }
    }
}
