package dev.cairn.core.natives;

import ai.djl.huggingface.tokenizers.jni.TokenizersLibrary;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/**
 * A model's tokenizer.json, run by Hugging Face's library. It uses DJL's binding directly: DJL's own front class
 * reports usage over the network, and its loader writes to the home folder.
 */
public final class Tokenizer implements AutoCloseable {
    private static boolean loaded;

    private final long handle;

    /** Texts are cut to {@code maxTokens}, special tokens included, and never padded. */
    public Tokenizer(DataDirectory data, Path tokenizerJson, int maxTokens) {
        load(data);
        String definition = Texts.decode(Uncheck.apply(Files::readAllBytes, tokenizerJson));
        handle = TokenizersLibrary.LIB.createTokenizerFromString(definition);
        TokenizersLibrary.LIB.disablePadding(handle);
        TokenizersLibrary.LIB.setTruncation(handle, maxTokens, "LONGEST_FIRST", 0);
    }

    public long[] encode(String text) {
        long encoding = TokenizersLibrary.LIB.encode(handle, text, true);
        try {
            return TokenizersLibrary.LIB.getTokenIds(encoding);
        } finally {
            TokenizersLibrary.LIB.deleteEncoding(encoding);
        }
    }

    /** Call it once, and only when no thread is encoding. */
    @Override
    public void close() {
        TokenizersLibrary.LIB.deleteTokenizer(handle);
    }

    private static synchronized void load(DataDirectory data) {
        if (!loaded) {
            System.setProperty("ai.djl.offline", "true");
            System.setProperty("OPT_OUT_TRACKING", "true");
            String platform = PackedFiles.platform("linux-x86_64", "linux-aarch64", "osx-aarch64");
            PackedFiles.load(data, "tokenizers", "native/lib/" + platform + "/cpu", "tokenizers");
            loaded = true;
        }
    }
}
