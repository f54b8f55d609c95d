package dev.cairn.media.plan;

import static dev.cairn.core.config.ConfigFile.require;

import dev.cairn.core.Texts;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.model.store.WebAddresses;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The "video" section of config.json, which docs/video.md explains key by key. The profile sets the others' defaults. */
public record VideoSettings(
        Profile profile,
        List<String> extensions,
        boolean recursive,
        String speechModel,
        String objectModel,
        String visualModel,
        boolean readText,
        boolean describe,
        String language,
        String transcriptionUrl,
        String transcriptionModel,
        double triageFps,
        double activeFps,
        double stillSeconds,
        double objectSeconds,
        double textSeconds,
        double visualSeconds,
        double gapSeconds,
        int batchFrames,
        int stableSeconds,
        boolean pauses,
        int threads,
        int memoryMegabytes,
        int cacheMegabytes) {

    /** As a model's name, this switches its stage off. */
    public static final String OFF = "off";

    /** As the transcription model, whichever of the usual ones the server has. */
    public static final String AUTO = "auto";

    private static final List<String> EXTENSIONS = Texts.words("""
            mp4 mov mxf mkv avi webm m4v mts m2ts m2t ts mpg mpeg vob ogv wmv flv 3gp dv
            wav mp3 m4a flac ogg oga opus aac m4b mka mp2 wma aif aiff caf
            """);

    /** The codes by which Whisper knows languages. */
    private static final Set<String> LANGUAGES = Texts.wordSet("""
            en zh de es ru ko fr ja pt tr pl ca nl ar sv it id hi fi vi he uk el ms cs ro da hu ta no th ur hr bg lt
            la mi ml cy sk te fa lv bn sr az sl kn et mk br eu is hy ne mn bs kk sq sw gl mr pa si km sn yo so af oc
            ka be tg sd gu am yi lo uz fo ht ps tk nn mt sa lb my bo tl mg as tt haw ln ha ba jw su
            """);

    public VideoSettings {
        extensions = extensions.stream()
                .map(name -> name.replaceFirst("^\\*?\\.", "").toLowerCase(Locale.ROOT))
                .toList();
        require(
                extensions.stream().allMatch(name -> name.matches("[a-z0-9]+")),
                "extensions",
                "a list such as [\"mp4\", \"mov\"]");
        language = language.toLowerCase(Locale.ROOT);
        require(
                language.equals("auto") || LANGUAGES.contains(language),
                "language",
                "`auto` or a code such as `en` or `pt`");
        require(
                transcriptionUrl.isEmpty()
                        || WebAddresses.parse(transcriptionUrl).isPresent(),
                "transcriptionUrl",
                "an http or https URL, which usually ends in /v1");
        require(transcriptionModel.matches("[^\\s]+"), "transcriptionModel", "a model's name");
        require(activeFps >= 0.05 && activeFps <= 4, "activeFps", "from 0.05 to 4");
        require(triageFps >= 0.01 && triageFps <= 4, "triageFps", "from 0.01 to 4");
        require(stillSeconds >= 1 && stillSeconds <= 3600, "stillSeconds", "from 1 to 3600");
        require(objectSeconds > 0, "objectSeconds", "above 0");
        require(textSeconds > 0, "textSeconds", "above 0");
        require(visualSeconds > 0, "visualSeconds", "above 0");
        require(gapSeconds >= 0, "gapSeconds", "at least 0");
        require(batchFrames >= 1 && batchFrames <= 256, "batchFrames", "from 1 to 256");
        require(stableSeconds >= 0, "stableSeconds", "at least 0");
        require(threads >= 1 && threads <= 256, "threads", "from 1 to 256");
        require(memoryMegabytes >= 512, "memoryMegabytes", "at least 512");
        require(cacheMegabytes >= 1, "cacheMegabytes", "at least 1");
    }

    public static VideoSettings of(ConfigFile config) {
        Profile chosen = config.section("video", defaults(Profile.ECONOMY)).profile();
        return config.section("video", defaults(chosen));
    }

    public static VideoSettings defaults(Profile profile) {
        int cores = Runtime.getRuntime().availableProcessors();
        return switch (profile) {
            case ECONOMY -> preset(profile, "whisper-tiny", "siglip2-base", 4, Math.min(4, cores / 2), 1200);
            case BALANCED -> preset(profile, "whisper-base", "siglip2-base", 2, Math.min(8, cores * 3 / 4), 2400);
            case QUALITY -> preset(profile, "whisper-small", "siglip2-base", 1, Math.min(16, cores), 4000);
        };
    }

    private static VideoSettings preset(
            Profile profile, String speech, String visual, double seconds, int threads, int megabytes) {
        return new VideoSettings(
                profile,
                EXTENSIONS,
                true,
                speech,
                "detr-resnet-50",
                visual,
                true,
                false,
                "auto",
                "",
                AUTO,
                0.25,
                1,
                30,
                seconds,
                Math.min(2, seconds),
                seconds,
                5,
                32,
                30,
                true,
                Math.max(1, threads),
                megabytes,
                10_240);
    }

    public boolean transcribesRemotely() {
        return !transcriptionUrl.isEmpty();
    }
}
