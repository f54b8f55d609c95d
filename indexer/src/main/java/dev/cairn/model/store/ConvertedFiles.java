package dev.cairn.model.store;

import dev.cairn.model.weights.SiglipGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOFunction;

/** Puts a model's converted files in place of its published ones. The caller holds the folder's lock. */
final class ConvertedFiles {
    private static final Map<String, IOBiConsumer<Path, IOFunction<String, Path>>> CONVERTERS =
            Map.of("siglip", SiglipGraph::write);

    private ConvertedFiles() {}

    static void write(Model.Conversion conversion, Path folder) throws IOException {
        Objects.requireNonNull(CONVERTERS.get(conversion.architecture()))
                .accept(folder, name -> Drafts.of(folder.resolve(name)));
        for (ModelFile file : conversion.files()) {
            Path target = folder.resolve(file.path());
            if (!file.matches(Drafts.of(target))) {
                throw new IOException(file.path() + " did not come out with the manifest's checksum");
            }
            Drafts.publish(Drafts.of(target), target);
        }
    }

    /** Also what an earlier release kept of the model. The lock's file stays. */
    static void deleteOthers(Model model, Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            entries.filter(entry -> !entry.getFileName().toString().startsWith(".")
                            && model.kept().stream()
                                    .noneMatch(
                                            file -> folder.resolve(file.path()).startsWith(entry)))
                    .forEach(entry -> FileUtils.deleteQuietly(entry.toFile()));
        }
    }
}
