package dev.cairn.folder.published;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A place in a store, as {@code s3://bucket/prefix} names it.
 *
 * @param prefix empty, or ending in a slash
 */
record S3Address(String bucket, String prefix) {
    private static final Pattern FORM =
            Pattern.compile("(?i:s3)://([A-Za-z0-9][A-Za-z0-9._-]{1,254})(/\\P{Cc}{0,512})?");

    static S3Address parse(String uri) {
        Matcher parts = FORM.matcher(uri.strip());
        if (!parts.matches()) {
            throw invalid();
        }
        List<String> segments = Pattern.compile("/")
                .splitAsStream(Objects.requireNonNullElse(parts.group(2), ""))
                .filter(segment -> !segment.isEmpty())
                .toList();
        if (segments.contains(".") || segments.contains("..")) {
            throw invalid();
        }
        return new S3Address(
                parts.group(1), segments.stream().map(segment -> segment + "/").collect(Collectors.joining()));
    }

    /** What was given is not repeated, since people put keys into URLs. */
    private static CairnException invalid() {
        return ErrorCode.INVALID_ARGUMENT.failure(
                "That is no address of a store. Write it as s3://bucket/prefix, without `.` or `..`; a server other than Amazon's goes in AWS_ENDPOINT_URL.");
    }

    @Override
    public String toString() {
        return ("s3://" + bucket + "/" + prefix).replaceFirst("/$", "");
    }
}
