package dev.cairn.server.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.MomentsResult;
import dev.cairn.core.Json;
import dev.cairn.server.runtime.Build;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WireTest {
    @Test
    void aMomentKeepsItsPictureAndAPathItsColon() throws IOException {
        MomentsResult.Moment sent = new MomentsResult.Moment(
                Path.of("/talks/12:30 项目"), "a.mp4", 1, 2.5, 0.5, "hello", false, List.of(), null, new byte[] {1, 2, 3
                });

        byte[] json = Frame.of(1, Frame.RESULT, sent).json();

        assertThat(Frame.parse(json).body(MomentsResult.Moment.class))
                .usingRecursiveComparison()
                .withEqualsForType(Path::equals, Path.class)
                .isEqualTo(sent);
        assertThat(Json.write(sent)).doesNotContain("thumbnail");
    }

    @Test
    void anotherBuildsFrameMayHaveMoreFieldsAndMoreOrFewerArguments() throws IOException {
        Frame frame = Frame.parse("""
                {"id": 7, "trace": {"body": [1]}, "kind": "frame", "body": ["a.mp4", null, 1.5], "later": true}
                """.getBytes(StandardCharsets.UTF_8));

        assertThat(frame.id()).isEqualTo(7);
        assertThat(frame.kind()).isEqualTo("frame");
        assertThat(frame.values(List.of(String.class))).containsExactly("a.mp4");
        assertThat(frame.values(List.of(String.class, Call.class, double.class, String.class)))
                .containsExactly("a.mp4", null, 1.5, null);
    }

    @Test
    void aNewerEnginesErrorCodeKeepsItsMessage() {
        CairnException failure = Frame.of(1, Frame.FAILURE, Map.of("code", "NOT_INVENTED_YET", "message", "Do this."))
                .asFailure();

        assertThat(failure.code()).isEqualTo(ErrorCode.INTERNAL);
        assertThat(failure).hasMessage("Do this.");
    }

    @Test
    void versionsOrderBuildsBeforeTimesDo() {
        assertThat(new Build("0.10.0", 1).isNewerThan(new Build("0.9.0", 2))).isTrue();
        assertThat(new Build("0.9.0", 2).isNewerThan(new Build("0.9.0", 1))).isTrue();
        assertThat(new Build("0.9.0", 1).isNewerThan(new Build("0.9.0", 1))).isFalse();
    }
}
