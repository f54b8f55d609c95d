package dev.cairn.server.export;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.Footage;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Session;
import dev.cairn.core.RelativePaths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes moments in a format that a person names, with what the session knows of their footage. */
public record MomentExport(Session session, Consumer<String> notes) {
    private static final String CSV = "csv";

    public static final List<String> FORMATS = Stream.concat(
                    Stream.of(CSV), Stream.of(TimelineFormat.values()).map(TimelineFormat::label))
            .toList();

    public static String title(MomentsRequest request) {
        return request.like() == null ? request.query() : "like " + RelativePaths.name(request.like());
    }

    /** @param format one of {@link #FORMATS} */
    public String write(MomentsResult result, String format, Stringout.Options options) {
        return format.equals(CSV)
                ? Csv.write(result)
                : TimelineFormat.named(format).write(new Stringout(result, footage(result), options));
    }

    /** A file that matches by its name alone may be one that nothing can read. */
    private Map<FileRef, Footage> footage(MomentsResult result) {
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
                notes.accept("%s is left out. %s".formatted(file.path(), e.getMessage()));
            }
        }
        if (footage.isEmpty()) {
            notes.accept("No moment matches, so the timeline is empty.");
        }
        return footage;
    }
}
