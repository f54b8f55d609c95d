import dev.cairn.format.secrets.Secrets;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Prints, for bench/masking.py, the lines that masking changes in each folder, and how many lines that folder has. */
public final class MaskedLines {
    private static final int LARGEST_FILE = 2_000_000;

    public static void main(String[] folders) throws IOException {
        for (String folder : folders) {
            long lines = 0;
            Path root = Path.of(folder);
            try (Stream<Path> walk = Files.walk(root)) {
                for (Path file : walk.sorted().toList()) {
                    if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.size(file) <= LARGEST_FILE) {
                        lines += compare(folder, root.relativize(file).toString(), Files.readAllBytes(file));
                    }
                }
            }
            System.out.println("total\t" + folder + "\t" + lines);
        }
    }

    /** Returns the number of lines that are not blank, or 0 for a file that Cairn does not index. */
    private static long compare(String folder, String path, byte[] bytes) {
        String text =
                new String(bytes, StandardCharsets.UTF_8).replace("\r\n", "\n").replace('\r', '\n');
        List<String> lines = text.lines().toList();
        boolean minified =
                path.matches(".*\\.(min\\.js|min\\.css|map)") || text.length() > 20_000 + 1_000L * lines.size();
        if (minified || text.indexOf('\0') >= 0 || Secrets.isCredentialFile(path) || Secrets.isPrivateKey(text)) {
            return 0;
        }
        List<String> masked = Secrets.mask(path, text).lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            if (!lines.get(index).equals(masked.get(index))) {
                System.out.println(String.join("\t", "masked", folder, path + ":" + (index + 1), lines.get(index)));
            }
        }
        return lines.stream().filter(line -> !line.isBlank()).count();
    }
}
