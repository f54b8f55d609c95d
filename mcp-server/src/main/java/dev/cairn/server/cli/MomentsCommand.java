package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FrameRate;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.export.MomentExport;
import dev.cairn.server.export.Stringout;
import dev.cairn.server.export.TimelineFormat;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/** The moments tool, which here can also export to a spreadsheet or a video editor. */
final class MomentsCommand extends QueryCommand {
    private static final List<String> TIMELINES =
            Stream.of(TimelineFormat.values()).map(TimelineFormat::label).toList();

    MomentsCommand() {
        super(Tools.MOMENTS, "Find moments in video and audio.", MomentExport.FORMATS.toArray(String[]::new));
    }

    @Override
    List<OptionSpec> ownOptions() {
        return List.of(
                OptionSpec.builder("--fps")
                        .type(String.class)
                        .paramLabel("RATE")
                        .description("A timeline's frame rate, such as 25, 29.97 or 24000/1001 (the footage's).")
                        .build(),
                OptionSpec.builder("--handles")
                        .type(Double.class)
                        .paramLabel("SECONDS")
                        .description("Add this much before and after each clip of a timeline (0).")
                        .build());
    }

    @Override
    boolean takesSeveral() {
        return true;
    }

    /** A person may name any picture, and does so from where they are. */
    @Override
    List<Path> allowed(Map<String, Object> given) {
        if (!(given.get("like") instanceof String like)) {
            return List.of();
        }
        // A time may follow the name.
        for (int end = like.length();
                end > 0;
                end = Math.max(like.lastIndexOf('@', end - 1), like.lastIndexOf(' ', end - 1))) {
            Path file = Environment.absolute(like.substring(0, end));
            if (Files.isRegularFile(file)) {
                given.put("like", file + like.substring(end));
                return List.of(file);
            }
        }
        // The engine then says that a mistyped name is no file, and not that it is out of bounds.
        Path named = Environment.absolute(like);
        return Files.exists(named) ? List.of() : List.of(named);
    }

    @Override
    String answer(Session session, Arguments arguments, Call call, Terminal terminal) {
        MomentsRequest request = Tools.MOMENTS.request(arguments);
        Stringout.Options options = options(MomentExport.title(request));
        if (format().equals("text") || arguments.json()) {
            return super.answer(session, arguments, call, terminal);
        }
        Reply<MomentsResult> reply = session.moments(request, call);
        reply.notes().forEach(terminal::note);
        return new MomentExport(session, terminal::note).write(reply.result(), format(), options);
    }

    private Stringout.Options options(String title) {
        double handles = option("--handles", 0.0);
        if (!(handles >= 0 && Double.isFinite(handles))) {
            throw ErrorCode.INVALID_ARGUMENT.failure("--handles is %s. Give 0 or more seconds, such as 1.5.", handles);
        }
        if (handles > 0 && !TIMELINES.contains(format())) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "--handles is for timelines. Add --format with one of %s.", String.join(", ", TIMELINES));
        }
        String rate = option("--fps", "");
        return new Stringout.Options(title, handles, rate.isEmpty() ? null : FrameRate.parse(rate));
    }
}
