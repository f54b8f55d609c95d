package dev.cairn.format.secrets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** One way in which a file holds a secret. {@code placements.txt} lists them, and explains their slots. */
record Placement(List<String> paths, String template) {
    static List<Placement> all() {
        try (InputStream in = Placement.class.getResourceAsStream("placements.txt")) {
            return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Placement> parse(String list) {
        List<Placement> placements = new ArrayList<>();
        List<String> paths = List.of();
        for (String line : list.lines().toList()) {
            if (line.startsWith("=== ")) {
                paths = List.of(line.substring(4).split(" "));
            } else if (!paths.isEmpty() && !line.isBlank()) {
                placements.add(new Placement(paths, line.replace('⏎', '\n')));
            }
        }
        return placements;
    }

    private String slot() {
        return template.substring(template.indexOf('«') + 1, template.indexOf('»'));
    }

    /** Whether the syntax has any way to write this secret here. */
    boolean takes(String secret) {
        return switch (slot()) {
            case "word" -> secret.matches("[^\\s\"'`\\\\;<>|{}]+");
            case "plain" -> secret.matches("[\\w+/=.:-]+");
            case "raw" -> secret.matches("[^\"'`\\\\]+");
            default -> true;
        };
    }

    /** The secret as it is written here. */
    String written(String secret) {
        String backslashed = secret.replace("\\", "\\\\");
        return switch (slot()) {
            case "double", "first" -> backslashed.replace("\"", "\\\"");
            case "single" -> backslashed.replace("'", "\\'");
            case "dollar" ->
                backslashed.replace("\"", "\\\"").replace("$", "\\$").replace("`", "\\`");
            case "doubled" -> secret.replace("'", "''");
            case "nested" ->
                backslashed.replace("\"", "\\\"").replace("\\", "\\\\").replace("\"", "\\\"");
            case "shell" -> secret.matches("[\\w@%+=:,./-]+") ? secret : "'" + secret.replace("'", "'\\''") + "'";
            case "yaml" ->
                secret.matches("[\\w/+$^(=.][^#]*[^:]|\\w\\S*[^:]") ? secret : "'" + secret.replace("'", "''") + "'";
            case "properties" -> backslashed;
            case "url" -> URLEncoder.encode(secret, StandardCharsets.UTF_8);
            case "xml" ->
                secret.replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("\"", "&quot;");
            case "word", "plain", "raw", "line" -> secret;
            default -> throw new IllegalArgumentException("Unknown slot in " + template);
        };
    }

    /** @param name in lower case, with spaces */
    String text(String path, String name, String secret) {
        String pascal = Arrays.stream(name.split(" "))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        String text = surroundings(path)
                .replace("@NAME", name.replace(' ', '_').toUpperCase(Locale.ROOT))
                .replace("@snake", name.replace(' ', '_'))
                .replace("@kebab", name.replace(' ', '-'))
                .replace("@Pascal", pascal)
                .replace("@camel", Character.toLowerCase(pascal.charAt(0)) + pascal.substring(1));
        if (slot().equals("first")) {
            int half = secret.length() / 2;
            return text.replace("«first»", written(secret.substring(0, half)))
                    .replace("«second»", written(secret.substring(half)));
        }
        return text.replace("«" + slot() + "»", written(secret));
    }

    /** A command is listed once, and stands in whichever file the path names. */
    private String surroundings(String path) {
        if (!paths.contains("Makefile")) {
            return template + "\n";
        }
        return switch (path) {
            case "README.md" -> "Then run:\n\n```sh\n" + template + "\n```\n";
            case "ci.yml" -> "steps:\n  - run: |\n" + template.indent(6);
            case "Makefile" -> "deploy:\n\t" + template + "\n";
            case "Dockerfile" -> "FROM debian\nRUN " + template + "\n";
            case "notes.txt" -> "It worked after this, on the second try.\n$ " + template + "\n";
            default -> "set -e\n" + template + "\n";
        };
    }
}
