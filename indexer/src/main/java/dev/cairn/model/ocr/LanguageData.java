package dev.cairn.model.ocr;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.store.ModelStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds Tesseract's language data: the user's or the system's, or else the manifest's English. */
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
                "Tesseract has no language data for `%s`. Install your system's package (such as tesseract-ocr-eng), or put %s in %s."
                        .formatted(languages, String.join(" and ", files), own);
        if (!languages.equals("eng")) {
            throw ErrorCode.MODEL_UNAVAILABLE.failure(missing);
        }
        try {
            return new ModelStore(data, variables).ensure(MODEL, progress -> {}, cancellation);
        } catch (CairnException e) {
            cancellation.check();
            throw new CairnException(ErrorCode.MODEL_UNAVAILABLE, missing + " " + e.getMessage(), e);
        }
    }

    private Stream<Path> folders(Path own) {
        String prefix = variables.getOrDefault("TESSDATA_PREFIX", "");
        Stream<Path> chosen =
                prefix.isBlank() ? Stream.of(own) : Stream.of(Path.of(prefix), Path.of(prefix, MODEL), own);
        return Stream.concat(chosen, systemFolders.stream().map(Path::of));
    }
}
