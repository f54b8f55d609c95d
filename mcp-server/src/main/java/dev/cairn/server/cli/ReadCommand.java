package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.api.Track;
import dev.cairn.api.VideoStatus;
import dev.cairn.server.render.Subtitles;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/** The read tool, which takes its targets without a name too, and here can also export a transcript. */
final class ReadCommand extends QueryCommand {
    ReadCommand() {
        super(Tools.READ, "Read symbols, sections, lines, pages or a transcript.", "srt", "vtt");
    }

    @Override
    List<OptionSpec> ownOptions() {
        OptionSpec track = OptionSpec.builder("--track")
                .type(String.class)
                .paramLabel("TRACK")
                .description("What srt and vtt hold: speech, or subtitles by language, file name or number.")
                .build();
        return Stream.concat(super.ownOptions().stream(), Stream.of(track)).toList();
    }

    @Override
    String answer(Session session, Arguments arguments, Call call, Terminal terminal) {
        String track = option("--track", "");
        if (format().equals("text") || arguments.json()) {
            if (!track.isEmpty()) {
                throw ErrorCode.INVALID_ARGUMENT.failure("--track chooses what is exported. Add --format srt or vtt.");
            }
            return super.answer(session, arguments, call, terminal);
        }
        Reply<ReadResult> reply = session.read(Tools.READ.single(arguments), call);
        reply.notes().forEach(terminal::note);
        List<Track.Cue> cues = SubtitleExport.cues(reply.result(), track.isEmpty() ? null : track, terminal::note);
        VideoStatus status =
                session.video(reply.result().path(), reply.result().root().toString());
        SubtitleExport.gaps(status.stages()).forEach(terminal::note);
        return format().equals("srt") ? Subtitles.srt(cues) : Subtitles.vtt(cues);
    }

    @Override
    boolean takesSeveral() {
        return true;
    }

    @Override
    void putWords(List<String> words, Map<String, Object> given) {
        List<String> named = option("--targets", List.of());
        if (words.size() == 1) {
            super.putWords(words, given);
        } else {
            given.put("targets", Stream.concat(words.stream(), named.stream()).toList());
        }
    }
}
