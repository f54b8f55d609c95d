package dev.cairn.media.subtitles;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubtitleNameTest {
    @ParameterizedTest
    @CsvSource({
        "talk.srt,",
        "talk.es-419.vtt, es-419",
        "Talk.PT_br.Forced.SRT, pt-BR",
        "talk.zh-hans-cn.ass, zh-Hans-CN",
        "talk.en-orig.vtt, en",
        "talk.en-nP7-2PuUl7o.vtt, en",
        "talk.de-CH-1996.vtt, de-CH",
        "talk.ger.sdh.ssa, de",
        "talk.default.eng.2.srt, en",
        "talk.English (SDH).srt, en",
        "talk.en.hi.srt, en",
        "talk.hi.srt, hi",
        "talk.fil.cc.srt, fil",
        "talk.sdh.srt,",
        "talk.old.srt,"
    })
    void anyLanguageAndFlagsMayFollowTheVideosName(String name, String language) {
        assertThat(SubtitleName.isSubtitles(name)).isTrue();
        assertThat(SubtitleName.of(name).owners()).endsWith("talk");
        assertThat(SubtitleName.of(name).language()).isEqualTo(language);
    }

    @ParameterizedTest
    @ValueSource(strings = {"talk.2.srt", "talk.part2.en.srt", "talk.rehearsal.srt", "talk.2024-05.vtt", "talks.srt"})
    void anotherVideosSubtitlesAreNotTaken(String name) {
        assertThat(SubtitleName.of(name).owners()).doesNotContain("talk");
    }
}
