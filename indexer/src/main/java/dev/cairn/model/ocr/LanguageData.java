package dev.cairn.model.ocr;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.store.ModelStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds Tesseract's language data: the user's or the system's, or else the manifest's. */
record LanguageData(DataDirectory data, Map<String, String> variables, List<String> systemFolders) {
    /** Also the name of its folder among the models, where users may put other languages. */
    private static final String MODEL = "tessdata";

    private static final List<String> SYSTEM_FOLDERS = List.of(
            "/usr/share/tesseract-ocr/5/tessdata",
            "/usr/share/tesseract-ocr/4.00/tessdata",
            "/usr/share/tesseract/tessdata",
            "/usr/share/tessdata",
            "/usr/local/share/tessdata",
            "/opt/homebrew/share/tessdata");

    /** Otherwise each of a thousand pictures would wait for a host that does not answer. */
    private static final Cache<Path, CairnException> FAILED_DOWNLOADS =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofMinutes(5)).build();

    LanguageData(DataDirectory data) {
        this(data, System.getenv(), SYSTEM_FOLDERS);
    }

    /** The first folder that holds all the languages. */
    Path locate(String languages, Cancellation cancellation) {
        List<String> files = Arrays.stream(languages.split("\\+", -1))
                .map(language -> language + ".traineddata")
                .toList();
        Path own = data.models().resolve(MODEL);
        Optional<Path> found = folders(own)
                .filter(folder -> files.stream().allMatch(file -> Files.isRegularFile(folder.resolve(file))))
                .findFirst();
        if (found.isPresent()) {
            return found.get();
        }
        String missing =
                "Tesseract has no language data for `%s`. Install your system's package (such as tesseract-ocr-%s), or put %s in %s."
                        .formatted(languages, languages.replaceFirst(".*\\+", ""), String.join(" and ", files), own);
        ModelStore store = new ModelStore(data, variables);
        String model = languages.equals("eng") ? MODEL : MODEL + "-" + languages;
        if (store.list().stream().noneMatch(listed -> listed.id().equals(model))) {
            throw ErrorCode.MODEL_UNAVAILABLE.failure(missing);
        }
        return store.installed(model).orElseGet(() -> download(store, model, missing, cancellation));
    }

    private Path download(ModelStore store, String model, String missing, Cancellation cancellation) {
        Path folder = data.models().resolve(model);
        CairnException failure = FAILED_DOWNLOADS.getIfPresent(folder);
        if (failure != null) {
            throw failure;
        }
        try {
            return store.ensure(model, progress -> {}, cancellation);
        } catch (CairnException e) {
            cancellation.check();
            failure = new CairnException(ErrorCode.MODEL_UNAVAILABLE, missing + " " + e.getMessage(), e);
            FAILED_DOWNLOADS.put(folder, failure);
            throw failure;
        }
    }

    private Stream<Path> folders(Path own) {
        String prefix = variables.getOrDefault("TESSDATA_PREFIX", "");
        Stream<Path> chosen =
                prefix.isBlank() ? Stream.of(own) : Stream.of(Path.of(prefix), Path.of(prefix, MODEL), own);
        return Stream.concat(chosen, systemFolders.stream().map(Path::of));
    }
}
