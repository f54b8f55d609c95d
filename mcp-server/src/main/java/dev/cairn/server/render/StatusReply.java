package dev.cairn.server.render;

import dev.cairn.api.FolderState;
import dev.cairn.api.IndexResult;
import dev.cairn.api.StatusResult;
import dev.cairn.api.StatusResult.FileStatus;
import dev.cairn.api.StatusResult.Folder;
import dev.cairn.api.TimeRange;
import dev.cairn.api.VideoStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes where indexing stands. */
public final class StatusReply {
    private static final int USUAL_PROBLEMS = 20;
    private static final int MAX_LANGUAGES = 8;

    private StatusReply() {}

    public static String write(StatusResult whole, Envelope envelope) {
        long noted = whole.folders().stream()
                .filter(folder -> !folder.notes().isEmpty())
                .count();
        int share = (int) (envelope.maxChars() / Math.max(1, noted));
        StatusResult result = new StatusResult(
                whole.folders().stream()
                        .map(folder -> folder.withNotes(Notes.within(share, folder.notes())))
                        .toList(),
                whole.file());
        if (envelope.json()) {
            return new JsonReply(envelope, result)
                    .cutLists("problems", 1)
                    .cutLists("folders", 1)
                    .write();
        }
        if (result.folders().isEmpty()) {
            return envelope.text("No folder is indexed yet.");
        }
        int problems = result.folders().stream()
                .mapToInt(folder -> folder.problems().size())
                .max()
                .orElse(0);
        return envelope.text(
                Math.min(problems, USUAL_PROBLEMS),
                count -> Stream.concat(
                                Stream.ofNullable(result.file()).map(StatusReply::file),
                                result.folders().stream().map(folder -> folder(folder, count)))
                        .collect(Collectors.joining("\n")));
    }

    public static String write(IndexResult result, Envelope envelope) {
        if (envelope.json()) {
            return new JsonReply(envelope, result).write();
        }
        String next =
                result.state() == FolderState.INDEXING ? " It can be searched meanwhile; index_status follows it." : "";
        return envelope.text(
                "%s: %s (run_id %s).%s".formatted(result.root(), Cite.word(result.state()), result.runId(), next));
    }

    private static String folder(Folder folder, int problemsShown) {
        List<String> lines = new ArrayList<>();
        String searchable = folder.state() != FolderState.INDEXING
                ? ""
                : folder.searchable() ? ", searchable" : ", not yet searchable";
        lines.add("%s: %s%s".formatted(folder.root(), Cite.word(folder.state()), searchable));
        lines.add("%s indexed, %d skipped, %d failed; %s; mode %s"
                .formatted(
                        Cite.count(folder.files().indexed(), "file"),
                        folder.files().skipped(),
                        folder.files().failed(),
                        Cite.count(folder.chunks(), "chunk"),
                        Cite.word(folder.mode())));
        Stream<String> languages = folder.languages().entrySet().stream()
                .sorted(Comparator.comparingInt(share -> -share.getValue().files()))
                .limit(MAX_LANGUAGES)
                .map(share -> share.getKey() + " " + share.getValue().files());
        addList(lines, "Languages", languages);
        addList(lines, "Stages", folder.stages().stream().map(StatusReply::stage));
        addList(lines, "Models", Stream.of(pairs(folder.models())));
        StatusResult.Run run = folder.lastRun();
        if (run != null) {
            lines.add("Run %s: %d scanned, %d changed, %d renamed, %d deleted, %d embedded, %s"
                    .formatted(
                            run.id(),
                            run.scanned(),
                            run.changed(),
                            run.renamed(),
                            run.deleted(),
                            run.embedded(),
                            seconds(run.elapsedMs())));
        }
        folder.notes().forEach(note -> lines.add("Note: " + note));
        folder.problems().stream()
                .limit(problemsShown)
                .forEach(problem -> lines.add("Problem: " + problem.path() + ": " + problem.reason()));
        if (folder.problems().size() > problemsShown) {
            lines.add("truncated: %s; JSON lists them."
                    .formatted(Cite.count(folder.problems().size() - problemsShown, "more problem")));
        }
        return String.join("\n  ", lines) + "\n";
    }

    private static String stage(StatusResult.Stage stage) {
        return Cite.join(
                stage.name(),
                stage.total() > 0 ? stage.done() + "/" + stage.total() : String.valueOf(stage.done()),
                stage.running() ? "running" : "in " + seconds(stage.elapsedMs()),
                stage.error() == null ? null : "(retrying: " + stage.error() + ")");
    }

    private static String file(FileStatus file) {
        if (file.excludedBy() != null) {
            return "%s: not indexed, excluded by %s\n".formatted(file.path(), file.excludedBy());
        }
        String facts = Stream.of(
                        file.language(),
                        file.lines() == null ? null : Cite.count(file.lines(), "line"),
                        file.video() == null ? Cite.count(file.chunks(), "chunk") : null,
                        file.mode() == null ? null : "mode " + Cite.word(file.mode()),
                        file.indexedAt() == null ? null : "indexed " + file.indexedAt(),
                        file.stale() ? "changed since" : null,
                        file.pendingGraph() ? "edges pending" : null,
                        file.deleted() ? "deleted" : null,
                        file.problem() == null ? null : "problem: " + file.problem(),
                        file.video() == null ? null : video(file.video()))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
        return file.path() + ": " + facts + "\n";
    }

    private static String video(VideoStatus video) {
        return Cite.join(
                video.missing() ? "missing" : null,
                video.durationS() == null ? null : TimeRange.clock((double) Math.round(video.durationS())),
                video.width() == null ? null : video.width() + "x" + video.height(),
                video.frameRate() == null ? null : String.format(Locale.ROOT, "%.2f fps", video.frameRate()),
                video.videoCodec(),
                video.audioCodec(),
                video.bytes() + " bytes;",
                video.spokenLanguage() == null ? null : "spoken: " + video.spokenLanguage() + ";",
                video.subtitleLanguages() == null
                        ? null
                        : "subtitled: " + String.join(", ", video.subtitleLanguages()) + ";",
                "stages: " + pairs(video.stages()),
                String.join(" ", video.warnings()));
    }

    private static void addList(List<String> lines, String label, Stream<String> items) {
        String joined = items.collect(Collectors.joining(", "));
        if (!joined.isEmpty()) {
            lines.add(label + ": " + joined);
        }
    }

    private static String pairs(Map<String, ?> values) {
        return values.entrySet().stream()
                .map(pair -> pair.getKey() + " " + pair.getValue())
                .collect(Collectors.joining(", "));
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }
}
