package dev.cairn.format.code.comment;

import java.util.List;
import java.util.regex.Pattern;

/** Rewrites C#'s XML doc comments with block tags. They are too often malformed for an XML parser. */
final class XmlTags {
    private static final Pattern OPENING = Pattern.compile(
            "<(param|typeparam|returns|exception|example|seealso)\\b(?:\\s+\\w+=\"(?:\\w:)?([^\"]*)\")?\\s*/?>");
    private static final Pattern CLOSING =
            Pattern.compile("</(param|typeparam|returns|exception|example|seealso|see)>");
    private static final Pattern LINK = Pattern.compile("<see\\s+[ch]ref=\"(?:\\w:)?([^\"]*)\"\\s*/?>");
    private static final Pattern WORD = Pattern.compile("<(?:see|paramref|typeparamref)\\s+\\w+=\"([^\"]*)\"\\s*/>");

    private XmlTags() {}

    static boolean isUsedIn(String comment) {
        return comment.contains("<summary>") || comment.contains("<param name=") || comment.contains("<returns>");
    }

    static List<String> rewrite(List<String> lines) {
        String text = String.join("\n", lines);
        text = OPENING.matcher(text).replaceAll("\n@$1 $2 ");
        text = CLOSING.matcher(text).replaceAll("");
        text = LINK.matcher(text).replaceAll("{@link $1}");
        text = WORD.matcher(text).replaceAll("$1");
        return List.of(text.replace("<remarks>", "\n@remarks ").split("\n"));
    }
}
