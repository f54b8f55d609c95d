package dev.cairn.server.cli;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.core.RelativePaths;
import dev.cairn.server.export.Csv;
import dev.cairn.server.export.Stringout;
import dev.cairn.server.export.TimelineFormat;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/** The moments tool, which here can also export to a spreadsheet or a video editor. */
final class MomentsCommand extends QueryCommand {
    private static final List<String> TIMELINES =
            Stream.of(TimelineFormat.values()).map(TimelineFormat::label).toList();

    MomentsCommand() {
        super(
                Tools.MOMENTS,
                "Find moments in video and audio.",
                Stream.concat(Stream.of("csv"), TIMELINES.stream()).toArray(String[]::new));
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
        Stringout.Options options =
                options(request.like() == null ? request.query() : "like " + RelativePaths.name(request.like()));
        if (format().equals("text") || arguments.json()) {
            return super.answer(session, arguments, call, terminal);
        }
        Reply<MomentsResult> reply = session.moments(request, call);
        reply.notes().forEach(terminal::note);
        return format().equals("csv")
                ? Csv.write(reply.result())
                : TimelineFormat.named(format()).write(stringout(reply.result(), options, session, terminal));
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

    /** A file that matches by its name alone may be one that nothing can read. */
    private static Stringout stringout(
            MomentsResult result, Stringout.Options options, Session session, Terminal terminal) {
        Map<FileRef, Footage> footage = new HashMap<>();
        for (FileRef file : result.results().stream()
                .map(moment -> new FileRef(moment.root(), moment.path()))
                .distinct()
                .toList()) {
            try {
                footage.put(file, session.footage(file.path(), file.root().toString()));
            } catch (CairnException e) {
                if (e.code() != ErrorCode.UNREADABLE_FILE) {
                    throw e;
                }
                terminal.note("%s is left out. %s".formatted(file.path(), e.getMessage()));
            }
        }
        if (footage.isEmpty()) {
            terminal.note("No moment matches, so the timeline is empty.");
        }
        return new Stringout(result, footage, options);
    }
}
