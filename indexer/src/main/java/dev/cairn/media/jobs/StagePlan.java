package dev.cairn.media.jobs;

import dev.cairn.core.Hashes;
import dev.cairn.media.plan.MediaInfo;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Which jobs a file needs, and the version of each. A job whose version changes runs again, and no other does. */
final class StagePlan {
    /** The setting that remembers which vision model describes frames. */
    static final String DESCRIBER = "describer";

    private final VideoStore store;
    private final VideoSettings settings;
    private final String ocrLanguages;

    StagePlan(VideoStore store, MediaServices services) {
        this.store = store;
        this.settings = services.settings();
        this.ocrLanguages = services.ocrLanguages();
    }

    /** Call it within a write. Returns whether a job was made or started over. */
    boolean apply(Asset asset) {
        Map<Stage, String> wanted = versions(asset);
        boolean reopened = false;
        for (Job job : store.jobs().of(asset.id())) {
            String version = wanted.get(job.stage());
            if (version == null) {
                store.jobs().remove(asset.id(), job.stage());
                store.observations().clear(asset.id(), job.stage());
                store.jobs().repeat(asset.id(), Stage.INDEX);
            } else if (job.version().equals(version)) {
                wanted.remove(job.stage());
            } else if (SpeechUpgrade.appliesTo(job, version)) {
                wanted.remove(job.stage());
                reopened = SpeechUpgrade.apply(store, job, version);
            }
        }
        wanted.forEach((stage, version) -> store.jobs().reset(asset.id(), stage, version));
        return reopened || !wanted.isEmpty();
    }

    /** Each version starts with a number, to be raised when a stage's code would give other results. */
    private Map<Stage, String> versions(Asset asset) {
        Map<Stage, String> versions = new EnumMap<>(Map.of(Stage.METADATA, "2"));
        MediaInfo info = asset.info();
        if (info == null) {
            return versions;
        }
        versions.put(Stage.INDEX, version(1, settings.gapSeconds()));
        versions.put(Stage.IDENTITY, "1");
        if (!info.subtitleStreams().isEmpty() || !asset.sidecars().isEmpty()) {
            versions.put(Stage.SUBTITLES, version(2, Hashes.key(asset.sidecars().toString())));
        }
        if (info.audioCodec() != null && settings.transcribesRemotely()) {
            // Stored transcripts of the default model carry this name, and another would send all sound again.
            String model = settings.transcriptionModel().equals(VideoSettings.AUTO)
                    ? "whisper-1"
                    : settings.transcriptionModel();
            versions.put(Stage.SPEECH, version(2, "remote", model, settings.language()));
        } else if (info.audioCodec() != null && !settings.speechModel().equals(VideoSettings.OFF)) {
            versions.put(Stage.SPEECH, version(2, settings.speechModel(), settings.language()));
        }
        if (info.picture() != null) {
            addVisual(versions);
        }
        return versions;
    }

    private void addVisual(Map<Stage, String> versions) {
        String frames = version(1, settings.triageFps(), settings.activeFps(), settings.stillSeconds());
        if (settings.readText()) {
            versions.put(Stage.TEXT, version(1, ocrLanguages, settings.textSeconds(), frames));
        }
        if (!settings.objectModel().equals(VideoSettings.OFF)) {
            versions.put(
                    Stage.OBJECTS,
                    version(
                            1,
                            settings.objectModel(),
                            settings.profile().detectorPixels(),
                            settings.objectSeconds(),
                            frames));
        }
        if (!settings.visualModel().equals(VideoSettings.OFF)) {
            // Under this name, version 1 ran another export of the model, whose rougher vectors serve until they are
            // replaced.
            int number = settings.visualModel().equals("siglip2-base") ? 2 : 1;
            versions.put(Stage.VISUAL, version(number, settings.visualModel(), settings.visualSeconds(), frames));
        }
        if (versions.containsKey(Stage.OBJECTS) && versions.containsKey(Stage.VISUAL)) {
            versions.put(Stage.CROPS, version(1, settings.visualModel(), settings.gapSeconds()));
        }
        if (settings.describe()) {
            versions.put(Stage.DESCRIPTIONS, version(1, store.setting(DESCRIBER), frames));
        }
        if (versions.keySet().stream().anyMatch(Stage::looksAtFrames)) {
            versions.put(Stage.FRAMES, frames);
        }
    }

    private static String version(Object... parts) {
        return Arrays.stream(parts).map(String::valueOf).collect(Collectors.joining(" "));
    }
}
