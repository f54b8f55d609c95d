package dev.cairn.server.runtime;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.ResourceLimits;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever was thrown into something fit to show. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    /** A failure that nobody foresaw is logged with its stack trace, and shown without it. */
    public static CairnException explain(Throwable failure) {
        if (failure instanceof CairnException known) {
            return known.code() == ErrorCode.STORE_FAILURE
                    ? withLimits(known.code(), known.getMessage(), known)
                    : known;
        }
        LOG.error("Unexpected failure", failure);
        String remedy = failure instanceof OutOfMemoryError memory
                ? ResourceLimits.remedy(memory)
                : "Try again, and run `cairn doctor` if it persists. The log has the details.";
        return withLimits(
                ErrorCode.INTERNAL,
                "Cairn failed unexpectedly (%s). %s".formatted(CairnException.describe(failure), remedy),
                failure);
    }

    private static CairnException withLimits(ErrorCode code, String message, Throwable cause) {
        return new CairnException(code, ResourceLimits.ofThisProcess().addTo(message), cause);
    }
}
