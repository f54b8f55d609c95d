package dev.cairn.api;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The category of a failure that a user or an agent can act on. */
public enum ErrorCode {
    INVALID_ARGUMENT,
    INVALID_CONFIGURATION,
    OUTSIDE_ALLOWED_FOLDERS,
    NOT_FOUND,
    NOT_INDEXED,
    LIMIT_EXCEEDED,
    UNREADABLE_FILE,
    STORE_FAILURE,
    NEWER_FORMAT,
    MODEL_UNAVAILABLE,
    PROVIDER_FAILURE,
    UNSUPPORTED,
    CANCELLED,
    INTERNAL;

    public CairnException failure(String message) {
        return new CairnException(this, message);
    }

    @FormatMethod
    public CairnException failure(String format, @Nullable Object... arguments) {
        return new CairnException(this, String.format(Locale.ROOT, format, arguments));
    }

    @FormatMethod
    public CairnException failure(@Nullable Throwable cause, String format, @Nullable Object... arguments) {
        return new CairnException(this, String.format(Locale.ROOT, format, arguments), cause);
    }
}
