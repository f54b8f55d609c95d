package dev.cairn.format.document;

import static dev.cairn.core.config.ConfigFile.require;

import dev.cairn.core.config.ConfigFile;

/**
 * The "documents" section of config.json.
 *
 * @param windowTokens the most word pieces in one passage, heading included; the default is what MiniLM reads
 * @param overlapPercent how much of a window the next one repeats
 * @param ocr whether to read scanned pages and pictures
 * @param ocrLanguages Tesseract's codes, joined by "+"
 * @param maxOcrPages scanned pages and pictures of one file
 * @param maxTextChars that are taken from one document
 * @param maxUnpackedBytes of one stream in a PDF, and of a zipped document that is packed like a bomb
 */
public record DocumentSettings(
        int windowTokens,
        int overlapPercent,
        boolean ocr,
        String ocrLanguages,
        int maxOcrPages,
        int maxTextChars,
        int maxUnpackedBytes) {
    public static final DocumentSettings DEFAULTS =
            new DocumentSettings(256, 20, true, "eng", 1_000, 32 << 20, 32 << 20);

    public DocumentSettings {
        require(windowTokens >= 64 && windowTokens <= 512, "windowTokens", "from 64 to 512");
        require(overlapPercent >= 0 && overlapPercent <= 50, "overlapPercent", "from 0 to 50");
        require(
                ocrLanguages.matches("\\w+(\\+\\w+){0,9}"),
                "ocrLanguages",
                "Tesseract's codes joined by +, such as eng+deu");
        require(maxOcrPages > 0, "maxOcrPages", "at least 1");
        require(maxTextChars > 0, "maxTextChars", "at least 1");
        require(maxUnpackedBytes > 0, "maxUnpackedBytes", "at least 1");
    }

    public static DocumentSettings of(ConfigFile config) {
        return config.section("documents", DEFAULTS);
    }
}
