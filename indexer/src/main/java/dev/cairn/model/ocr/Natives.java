package dev.cairn.model.ocr;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import java.io.File;
import java.util.function.Supplier;
import org.bytedeco.leptonica.global.leptonica;

/** Has Tesseract's and Leptonica's native code unpacked into the cache. */
final class Natives {
    private static final String FOLDER = "org.bytedeco.javacpp.cachedir";

    private Natives() {}

    static <T> T load(DataDirectory data, Supplier<T> firstCall) {
        System.getProperties()
                .putIfAbsent(FOLDER, data.cache().resolve("javacpp").toString());
        // More is unpacked later, and the cache may have been cleared meanwhile.
        new File(System.getProperty(FOLDER)).mkdirs();
        try {
            // Leptonica would otherwise remark on odd pictures on standard error.
            leptonica.setMsgSeverity(leptonica.L_SEVERITY_NONE);
            return firstCall.get();
        } catch (LinkageError e) {
            throw ErrorCode.UNSUPPORTED.failure(
                    e,
                    "Tesseract's native library does not load (%s). Check that programs may run from %s.",
                    CairnException.describe(e),
                    System.getProperty(FOLDER));
        }
    }
}
