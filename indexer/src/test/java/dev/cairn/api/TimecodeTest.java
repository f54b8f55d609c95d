package dev.cairn.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimecodeTest {
    @Provide
    Arbitrary<FrameRate> rates() {
        return Arbitraries.of("23.976", "24", "25", "29.97", "30", "50", "59.94", "119.88")
                .map(FrameRate::parse);
    }

    @Provide
    Arbitrary<Timecode> timecodes() {
        return Combinators.combine(Arbitraries.longs().between(0, 12_000_000), rates(), Arbitraries.of(true, false))
                .as(Timecode::new);
    }

    @Property(seed = "19", tries = 200)
    void countsLikeACameraThatTicksFrameByFrame(
            @ForAll("timecodes") Timecode start, @ForAll @IntRange(max = 40_000) int later) {
        int nominal = start.rate().nominal();
        String[] parts = start.withinDay().toString().split("[:;]", -1);
        int minutes = Integer.parseInt(parts[0]) * 60 + Integer.parseInt(parts[1]);
        int seconds = Integer.parseInt(parts[2]);
        int frame = Integer.parseInt(parts[3]);
        for (int tick = 0; tick < later; tick++) {
            frame = (frame + 1) % nominal;
            seconds = frame == 0 ? (seconds + 1) % 60 : seconds;
            if (frame == 0 && seconds == 0) {
                minutes = (minutes + 1) % (24 * 60);
                frame = start.dropFrame() && minutes % 10 != 0 ? 2 * nominal / 30 : 0;
            }
        }
        assertThat(start.plus(later).withinDay())
                .hasToString(String.format(
                        Locale.ROOT,
                        "%02d:%02d:%02d%s%02d",
                        minutes / 60,
                        minutes % 60,
                        seconds,
                        start.dropFrame() ? ";" : ":",
                        frame));
    }

    @Property(seed = "19")
    void readsWhatItWrites(@ForAll("timecodes") Timecode timecode) {
        assertThat(Timecode.parse(timecode.withinDay().toString(), timecode.rate()))
                .contains(timecode.withinDay());
    }

    @Property(seed = "19")
    void anotherRateChangesOnlyTheFrames(@ForAll("timecodes") Timecode timecode, @ForAll("rates") FrameRate other) {
        Timecode today = timecode.withinDay();
        assertThat(today.at(other).toString()).startsWith(today.toString().substring(0, 8));
        assertThat(timecode.at(timecode.rate())).isEqualTo(timecode);
    }

    @ParameterizedTest
    @CsvSource({
        "10:00:00;00, 29.97, 1078920",
        "10:00:00:00, 29.97, 1080000",
        "00:01:00;02, 29.97, 1800",
        "00:10:00;00, 59.94, 35964",
        "01:00:00:00, 23.976, 86400",
        "00:01:00;02, 25, 1502"
    })
    void knowsTheStandardsCounts(String label, String rate, long frames) {
        assertThat(Timecode.parse(label, FrameRate.parse(rate)).map(Timecode::frames))
                .contains(frames);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "10:00:00", "10:61:00:00", "10:00:00:25", "-1:00:00:00", "soon"})
    void aDamagedLabelIsNone(String label) {
        assertThat(Timecode.parse(label, FrameRate.whole(25))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "23.976, 24000, 1001",
        "23.98, 24000, 1001",
        "29.97, 30000, 1001",
        "2997/100, 30000, 1001",
        "30000/1001, 30000, 1001",
        "59.94, 60000, 1001",
        "24, 24, 1",
        "50/2, 25, 1",
        "12.5, 25, 2",
        "50/3, 50, 3"
    })
    void aRateIsExactHoweverItIsWritten(String written, int numerator, int denominator) {
        assertThat(FrameRate.parse(written)).isEqualTo(new FrameRate(numerator, denominator));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-25", "25/0", "0/0", "fast", "NaN", "1e9", "5000"})
    void aBadRateNamesGoodOnes(String written) {
        assertThatThrownBy(() -> FrameRate.parse(written)).hasMessageContainingAll(written, "30000/1001");
    }
}
