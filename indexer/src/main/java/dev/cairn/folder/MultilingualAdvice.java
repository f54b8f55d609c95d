package dev.cairn.folder;

import dev.cairn.model.embed.Embedders;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Says how one front gets the multilingual model. */
final class MultilingualAdvice {
    private static final String GAP = "The question's language is not the folder's, and the model reads only English.";
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w/.+@-]+");

    private MultilingualAdvice() {}

    /** The remedy comes first, since a long note loses its end. */
    static String note(Map<String, String> variables, List<Folder> folders) {
        if (!folders.stream().allMatch(Folder::isLive)) {
            return "Run `cairn models use %s` for the publisher and for this server, and publish again. %s"
                    .formatted(Embedders.MULTILINGUAL, GAP);
        }
        if (Embedders.isChosenBy(variables)) {
            return "Set CAIRN_EMBED_MODEL=%s in place of the model that the variables choose. %s"
                    .formatted(Embedders.MULTILINGUAL, GAP);
        }
        // A client's entry may name a data directory that the user's shell does not.
        String home = variables.getOrDefault("CAIRN_HOME", "");
        StringBuilder command = new StringBuilder(home.isBlank() ? "" : "CAIRN_HOME=" + quoted(home) + " ");
        command.append("cairn models use ").append(Embedders.MULTILINGUAL);
        folders.forEach(folder ->
                command.append(" --root ").append(quoted(folder.stores().root().toString())));
        return "Run `%s`, and ask again. %s".formatted(command, GAP);
    }

    private static String quoted(String word) {
        return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
