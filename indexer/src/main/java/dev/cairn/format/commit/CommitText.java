package dev.cairn.format.commit;

import dev.cairn.api.ContentKind;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.format.secrets.Secrets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is shown and indexed of a commit's message. */
public final class CommitText {
    private static final int MAX_MESSAGE_CHARS = 20_000;
    private static final int MAX_INDEXED_PATHS = 20;

    /** Names and signatures, which say nothing of the change. */
    private static final Pattern TRAILER = Pattern.compile("(?im)^(?:[a-z]+(?:-[a-z]+){0,3}-by|change-id): .*\\n?");

    private CommitText() {}

    /** Masked as prose, whatever its first line looks like. */
    public static String message(String written) {
        String text = String.join("\n", written.lines().toList()).strip();
        return Texts.abbreviate(Secrets.mask("commit.md", text), MAX_MESSAGE_CHARS);
    }

    public static String subject(String message) {
        return Texts.abbreviate(message.lines().findFirst().orElse(""), 300);
    }

    /** What follows the subject, without trailers such as Signed-off-by. */
    public static String body(String message) {
        return TRAILER.matcher(message.lines().skip(1).collect(Collectors.joining("\n")))
                .replaceAll("")
                .strip();
    }

    /** The text that a commit is found by: its masked message, and the first paths that it changed. */
    public static Lines of(String written, List<String> paths) {
        String message = message(written);
        return new Lines(Stream.concat(
                        Stream.of(subject(message), body(message)),
                        paths.stream().limit(MAX_INDEXED_PATHS))
                .collect(Collectors.joining("\n", "", "\n")));
    }

    /** One passage, which has the subject as its heading. */
    public static Extraction extract(Lines text) {
        Passage passage =
                new Passage("", "commit", 1, text.count(), text.count(), 1, -1, false, "", null, text.line(1), 0);
        return new Extraction("commit", ContentKind.HISTORY, List.of(passage), LinkFacts.ofText(""), List.of());
    }
}
