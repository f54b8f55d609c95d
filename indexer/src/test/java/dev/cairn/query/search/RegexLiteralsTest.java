package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import dev.cairn.MoreTries;
import dev.cairn.core.Lines;
import dev.cairn.projection.ngrams.CaseFold;
import dev.cairn.projection.ngrams.RequiredText;
import java.lang.reflect.Method;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegexLiteralsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            def \\w+_Total\\( => (def  & _total()
            (?i)\\b(get|set)Name => (getname | setname)
            colou?r => (colour | color)
            orders? => order
            [Oo]rder => order
            xa+y => (xa & ay)
            open.*(file|sock\\w+) => (open & (file | sock))
            (alpha)*beta{0,2} => bet
            \\Qa.b\\E* => a.
            ab(?i)* => a
            \\x41\\101\\p{Greek}[[:alpha:]|]cd => cd
            a{01} => a{01}
            total|\\d+ => ()
            [+-[:alpha:]|x]total => ()
            """)
    void findsTheTextThatEveryMatchHolds(String expression, String required) {
        assertThat(describe(RegexLiterals.of(expression))).isEqualTo(required);
    }

    @Test
    void aHugeExpressionRequiresLessAndNeverFails() {
        assertThat(RegexLiterals.of("(".repeat(900) + "total" + ")".repeat(900)))
                .isEqualTo(RequiredText.nothing());
        assertThat(describe(RegexLiterals.of("[" + "a-c\\d".repeat(1_900) + "]total")))
                .isEqualTo("total");
    }

    @Test
    void foldsAllThatRe2TakesAsEqual() throws ReflectiveOperationException {
        Method next = Class.forName("com.google.re2j.Unicode").getDeclaredMethod("simpleFold", int.class);
        next.setAccessible(true);
        for (int character = 0; character < 0x20000; character++) {
            String other = Character.toString((int) next.invoke(null, character));
            if (other.codePointAt(0) != character) {
                assertThat(CaseFold.of(other)).isEqualTo(CaseFold.of(Character.toString(character)));
            }
        }
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 60, seed = "20", shrinking = ShrinkingMode.OFF)
    void skippingLinesLosesNoMatch(@ForAll long seed) {
        RandomNeedles needles = new RandomNeedles(new Random(seed), false);
        Lines text = new Lines(needles.text(400));
        for (int i = 0; i < 50; i++) {
            String expression = needles.expression();
            Pattern plain = Pattern.compile(expression);
            assertThat(new RegexMatcher(expression)
                            .offsetsIn(text.text())
                            .map(text::lineAt)
                            .toArray())
                    .as(expression)
                    .isEqualTo(IntStream.rangeClosed(1, text.count())
                            .filter(line -> plain.matcher(text.line(line)).find())
                            .toArray());
        }
    }

    private static String describe(RequiredText required) {
        return required instanceof RequiredText.Literal literal
                ? literal.folded()
                : required.parts().stream()
                        .map(RegexLiteralsTest::describe)
                        .collect(Collectors.joining(required instanceof RequiredText.All ? " & " : " | ", "(", ")"));
    }
}
