package dev.cairn.projection.entities;

import static dev.cairn.core.config.ConfigFile.require;

import dev.cairn.core.Texts;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.model.chat.Chat;
import java.util.List;

/**
 * The "entities" section of config.json.
 *
 * @param formats the documents that a model reads
 * @param batchChunks the most passages in one request
 * @param batchTokens the most tokens of passages in one request
 * @param purposes whether a model writes one line on each symbol of the code
 */
record EntitySettings(When extract, List<String> formats, int batchChunks, int batchTokens, boolean purposes) {
    private static final List<String> FORMATS =
            Texts.words("markdown mdx rst asciidoc text pdf docx html doc odt rtf epub pptx ppt odp eml msg");

    /** With which models. A remote one would receive every document. */
    enum When {
        LOCAL,
        ALWAYS,
        NEVER
    }

    EntitySettings {
        require(FORMATS.containsAll(formats), "formats", "a list of " + String.join(", ", FORMATS));
        require(batchChunks >= 1, "batchChunks", "at least 1");
        require(batchTokens >= 200, "batchTokens", "at least 200");
    }

    static EntitySettings of(ConfigFile config) {
        return config.section("entities", new EntitySettings(When.LOCAL, FORMATS, 5, 2_000, false));
    }

    boolean extractsWith(Chat chat) {
        return !formats.isEmpty() && (extract == When.ALWAYS || (extract == When.LOCAL && chat.runsOnThisMachine()));
    }
}
