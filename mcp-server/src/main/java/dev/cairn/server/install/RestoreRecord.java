package dev.cairn.server.install;

import com.google.common.base.Strings;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What was there before an install, where taking Cairn's part out would not by itself bring it back: an empty file, an
 * empty folder, or some white space. It holds only the difference, and so none of the file's keys.
 *
 * @param folder the nearest folder above the file that existed
 * @param remainder the hash of the text that taking Cairn's part out leaves
 * @param from where that text starts to differ from the original
 * @param to where it stops
 * @param text what the original has there
 */
record RestoreRecord(boolean existed, String folder, String remainder, int from, int to, String text) {
    static RestoreRecord of(boolean existed, Path folder, String original, String remainder) {
        int from = Strings.commonPrefix(original, remainder).length();
        int tail = Strings.commonSuffix(original.substring(from), remainder.substring(from))
                .length();
        return new RestoreRecord(
                existed,
                folder.toString(),
                Hashes.content(remainder),
                from,
                remainder.length() - tail,
                original.substring(from, original.length() - tail));
    }

    /** A record that cannot be read counts as none, so that it never stands in the way of a removal. */
    static Optional<RestoreRecord> load(DataDirectory data, Path file) {
        try {
            return Optional.of(Json.read(Files.readString(place(data, file)), RestoreRecord.class));
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    static void forget(DataDirectory data, Path file) throws IOException {
        if (Files.exists(place(data, file))) {
            Files.delete(place(data, file));
        }
    }

    void save(DataDirectory data, Path file) throws IOException {
        data.prepare();
        Files.createDirectories(folder(data));
        Files.writeString(place(data, file), Json.write(this));
    }

    /** A text that has been edited since stays as it is. */
    String restore(String left) {
        return Hashes.content(left).equals(remainder) ? left.substring(0, from) + text + left.substring(to) : left;
    }

    private static Path folder(DataDirectory data) {
        return data.home().resolve("installs");
    }

    private static Path place(DataDirectory data, Path file) {
        return folder(data).resolve(Hashes.content(file.toString()) + ".json");
    }
}
