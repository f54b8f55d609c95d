package dev.cairn.media;

import dev.cairn.api.Finding;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.transcript.SpokenLanguage;
import dev.cairn.media.jobs.MediaFiles;
import dev.cairn.media.jobs.MediaServices;
import dev.cairn.media.plan.MediaInfo;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.Timestamps;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.media.store.VideoStore;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What status and the doctor say about a library. */
final class LibraryReport {
    private final Path root;
    private final VideoStore store;
    private final MediaServices services;

    LibraryReport(Path root, VideoStore store, MediaServices services) {
        this.root = root;
        this.store = store;
        this.services = services;
    }

    Progress progress() {
        Map<Job.State, Long> counts = store.read(() -> store.jobs().counts());
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        long left = Stream.of(Job.State.PENDING, Job.State.RUNNING, Job.State.CANCELLED)
                .mapToLong(state -> counts.getOrDefault(state, 0L))
                .sum();
        return new Progress("video", total - left, total);
    }

    boolean hasCancelledJobs() {
        return store.read(() -> store.jobs().counts()).containsKey(Job.State.CANCELLED);
    }

    /** A model's or a provider's failure is the folder's problem, listed once. */
    List<Problem> problems() {
        return store.read(() -> store.jobs().troubled().stream()
                .filter(job -> job.blame() != Job.Blame.OPTIONAL_MODEL)
                .map(job -> new Problem(
                        job.blame() == Job.Blame.PROVIDER
                                ? "."
                                : store.assets().byId(job.asset()).orElseThrow().path(),
                        reason(job)))
                .distinct()
                .sorted(Comparator.comparing(Problem::path))
                .toList());
    }

    private static String reason(Job job) {
        if (job.blame() == Job.Blame.OPTIONAL_MODEL) {
            return "Frames cannot be found by a description, only by their objects and text. %s After that, index the folder with `video` again."
                    .formatted(job.message());
        }
        return job.state() == Job.State.FAILED && job.stage() != Stage.METADATA
                ? "The video stage `%s` failed. %s".formatted(job.stage().label(), job.message())
                : String.valueOf(job.message());
    }

    /** Why a stage has not run on any file, for each model or provider that is unavailable. */
    List<String> unavailable(Job.Blame blame) {
        return store.read(() -> store.jobs().troubled()).stream()
                .filter(job -> job.blame() == blame)
                .map(LibraryReport::reason)
                .distinct()
                .toList();
    }

    StatusResult.FileCounts counts() {
        return store.remember("counts", () -> {
            int failed = store.jobs().assetsFailed();
            int analysed = store.jobs().assetsAnalysed();
            return new StatusResult.FileCounts(analysed, (int) store.assets().count(false) - analysed - failed, failed);
        });
    }

    /** Until analysis is asked for, no file is probed, so any stage may be needed. */
    StatusResult.Media media(boolean enabled, @Nullable Progress download) {
        int waiting = counts().skipped();
        List<Stage> stages =
                enabled || waiting == 0 ? store.read(() -> store.jobs().openStages()) : List.of(Stage.values());
        return new StatusResult.Media(enabled, waiting, services.models().downloads(stages), download);
    }

    List<String> unanalysed(String within) {
        return store.read(() -> store.assets().unanalysed()).stream()
                .filter(path -> RelativePaths.isWithin(path, within))
                .toList();
    }

    List<String> notes(boolean enabled, String activity) {
        StatusResult.FileCounts counts = counts();
        int present = counts.indexed() + counts.skipped() + counts.failed();
        long missing = store.read(() -> store.assets().count(true));
        List<String> notes = new ArrayList<>();
        if (counts.skipped() > 0) {
            notes.add("Media files analysed: %d of %d.".formatted(counts.indexed(), present)
                    + (enabled ? "" : " Call `index_folder` with `video` to analyse the rest."));
        }
        if (!activity.isEmpty()) {
            notes.add(activity);
        }
        if (enabled) {
            downloads().ifPresent(notes::add);
        }
        if (missing > 0) {
            notes.add("Media files missing from the disk: %d. Their analysis is kept until they return."
                    .formatted(missing));
        }
        if (enabled) {
            notes.addAll(unavailable(Job.Blame.OPTIONAL_MODEL));
            if (services.settings().transcribesRemotely()) {
                notes.add(
                        "The sound of media files is sent to %s to be transcribed, so it leaves this machine unless that is this machine."
                                .formatted(URI.create(services.settings()
                                                .transcriptionUrl()
                                                .strip())
                                        .getHost()));
            }
        }
        return notes;
    }

    /** A sentence on the models that waiting jobs will download. */
    Optional<String> downloads() {
        return Optional.of(services.models()
                        .downloads(store.read(() -> store.jobs().openStages())))
                .filter(sizes -> !sizes.isEmpty())
                .map(sizes -> sizes.entrySet().stream()
                        .map(model -> "%s (%d MB)".formatted(model.getKey(), Math.round(model.getValue() / 1e6)))
                        .collect(Collectors.joining(", ", "Models that video analysis downloads, once: ", ".")));
    }

    Map<String, String> models() {
        VideoSettings settings = services.settings();
        Map<String, String> models = new LinkedHashMap<>();
        models.put(
                "video_speech",
                settings.transcribesRemotely() ? settings.transcriptionModel() + " (remote)" : settings.speechModel());
        models.put("video_objects", settings.objectModel());
        models.put("video_text", settings.readText() ? "tesseract " + services.ocrLanguages() : VideoSettings.OFF);
        models.put(
                "video_visual",
                services.models().installedVisual().map(Task.ModelFiles::name).orElse(VideoSettings.OFF));
        models.values().removeIf(VideoSettings.OFF::equals);
        return models;
    }

    Optional<VideoStatus> status(String path, boolean withTranscript) {
        return store.read(() -> store.assets().at(path).map(asset -> status(asset, withTranscript)));
    }

    private VideoStatus status(Asset asset, boolean withTranscript) {
        Map<String, String> stages = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        for (Job job : store.jobs().of(asset.id())) {
            if (job.blame() != Job.Blame.OPTIONAL_MODEL) {
                stages.put(job.stage().label(), job.state().label());
            }
            if (job.message() != null) {
                warnings.add(reason(job));
            }
        }
        MediaInfo info = asset.info();
        if (info != null && info.audioCodec() == null) {
            warnings.add("It has no audio track, so there is no speech to find.");
        }
        MediaInfo.Picture picture = info == null ? null : info.picture();
        List<StoredEvidence> heard = store.observations().of(asset.id(), Stage.SPEECH);
        List<StoredEvidence> subtitles = store.observations().of(asset.id(), Stage.SUBTITLES);
        SpokenLanguage spoken = new SpokenLanguage();
        heard.stream()
                .map(StoredEvidence::seen)
                .forEach(said -> spoken.add(said.detail().language(), said.start(), said.end()));
        List<String> subtitled = subtitles.stream()
                .flatMap(cue -> Stream.ofNullable(cue.seen().detail().language()))
                .distinct()
                .toList();
        return new VideoStatus(
                root,
                asset.path(),
                new MediaFiles(root).stamp(asset.path()).isEmpty(),
                asset.stamp().bytes(),
                info == null ? null : info.durationS(),
                picture == null ? null : picture.width(),
                picture == null ? null : picture.height(),
                picture == null ? null : picture.frameRate(),
                picture == null ? null : picture.codec(),
                info == null ? null : info.audioCodec(),
                spoken.main().orElse(null),
                subtitled.isEmpty() ? null : subtitled,
                stages,
                warnings,
                withTranscript ? transcript(asset, heard.isEmpty() ? subtitles : heard) : null);
    }

    private static List<VideoStatus.Spoken> transcript(Asset asset, List<StoredEvidence> evidence) {
        return evidence.stream()
                .map(StoredEvidence::seen)
                .map(said -> new VideoStatus.Spoken(
                        Timestamps.rounded(said.start()),
                        Math.min(asset.duration(), Timestamps.rounded(said.end())),
                        said.value(),
                        said.detail().language(),
                        said.confidence(),
                        said.detail().speaker()))
                .toList();
    }

    List<Finding> findings(boolean enabled) {
        List<Finding> findings = new ArrayList<>();
        String check = "video library of " + root;
        List<String> damage = store.read(store::damage);
        findings.add(
                damage.isEmpty()
                        ? new Finding(check, Finding.Level.OK, "media files analysed: " + counts().indexed())
                        : new Finding(
                                check,
                                Finding.Level.BROKEN,
                                "Its database is damaged (%s). Run `cairn forget` on the folder, and index it again."
                                        .formatted(damage.get(0))));
        if (enabled) {
            unavailable(Job.Blame.PROVIDER)
                    .forEach(reason -> findings.add(new Finding(check, Finding.Level.BROKEN, reason)));
            unavailable(Job.Blame.OPTIONAL_MODEL)
                    .forEach(reason -> findings.add(new Finding(check, Finding.Level.NOTE, reason)));
        }
        return findings;
    }
}
