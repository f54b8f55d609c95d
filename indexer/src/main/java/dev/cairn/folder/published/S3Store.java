package dev.cairn.folder.published;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** A prefix in an S3-compatible store. The SDK retries what may pass. Thread-safe. */
public final class S3Store implements ObjectStore {
    /** The HTTP client holds a request's body in memory. */
    static final int PART_BYTES = 16 << 20;

    private static final int MOST_PARTS = 10_000;

    private final S3Address address;
    private final S3Client client;

    private S3Store(S3Address address, S3Client client) {
        this.address = address;
        this.client = client;
    }

    /** {@code uri} is {@code s3://bucket/prefix}. Credentials, region and endpoint are this process's. */
    public static ObjectStore open(String uri) {
        S3Address address = S3Address.parse(uri);
        try {
            return new S3Store(address, AwsSettings.client());
        } catch (SdkException | IllegalArgumentException | IllegalStateException mayQuoteSecrets) {
            throw badSettings();
        }
    }

    @Override
    public Optional<InputStream> get(String key) {
        try {
            return Optional.of(
                    client.getObject(request -> request.bucket(address.bucket()).key(address.prefix() + key)));
        } catch (NoSuchKeyException e) {
            return Optional.empty();
        } catch (SdkException | UncheckedIOException | IllegalArgumentException e) {
            throw failure("read", e);
        }
    }

    @Override
    public void put(String key, Path file) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            if (in.length() > PART_BYTES) {
                putInParts(address.prefix() + key, in);
            } else {
                client.putObject(
                        request -> request.bucket(address.bucket()).key(address.prefix() + key), next(in, PART_BYTES));
            }
        } catch (SdkException | UncheckedIOException | IllegalArgumentException e) {
            throw failure("write to", e);
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e, "Cannot read %s (%s). Publish again.", file, CairnException.describe(e));
        }
    }

    @Override
    public void close() {
        client.close();
    }

    @Override
    public String toString() {
        return address.toString();
    }

    private void putInParts(String key, RandomAccessFile in) throws IOException {
        String bucket = address.bucket();
        long partBytes = Math.max(PART_BYTES, in.length() / MOST_PARTS + 1);
        String upload = client.createMultipartUpload(
                        request -> request.bucket(bucket).key(key))
                .uploadId();
        try {
            List<CompletedPart> parts = new ArrayList<>();
            while (in.getFilePointer() < in.length()) {
                int number = parts.size() + 1;
                String tag = client.uploadPart(
                                request -> request.bucket(bucket)
                                        .key(key)
                                        .uploadId(upload)
                                        .partNumber(number),
                                next(in, partBytes))
                        .eTag();
                parts.add(CompletedPart.builder().partNumber(number).eTag(tag).build());
            }
            client.completeMultipartUpload(request ->
                    request.bucket(bucket).key(key).uploadId(upload).multipartUpload(whole -> whole.parts(parts)));
        } catch (IOException | RuntimeException e) {
            try {
                client.abortMultipartUpload(
                        request -> request.bucket(bucket).key(key).uploadId(upload));
            } catch (RuntimeException storeIsAway) {
                e.addSuppressed(storeIsAway);
            }
            throw e;
        }
    }

    private static RequestBody next(RandomAccessFile in, long most) throws IOException {
        byte[] bytes = new byte[Math.toIntExact(Math.min(most, in.length() - in.getFilePointer()))];
        in.readFully(bytes);
        return RequestBody.fromBytes(bytes);
    }

    /** Neither the SDK's nor the store's words are passed on, because they may quote a request's credentials. */
    private CairnException failure(String action, RuntimeException thrown) {
        String server = client.serviceClientConfiguration()
                .endpointOverride()
                .map(uri -> uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort()))
                .orElse("Amazon S3");
        Optional<String> cause = thrown instanceof S3Exception refusal
                ? Optional.of(explain(refusal))
                : Stream.<Throwable>iterate(thrown, Objects::nonNull, Throwable::getCause)
                        .filter(IOException.class::isInstance)
                        .findFirst()
                        .map(broken ->
                                "the store cannot be reached (%s). Check AWS_ENDPOINT_URL, and that the store is running."
                                        .formatted(CairnException.describe(broken)));
        return cause.map(text ->
                        ErrorCode.STORE_FAILURE.failure("Cannot %s %s at %s: %s", action, address, server, text))
                .orElseGet(S3Store::badSettings);
    }

    private static String explain(S3Exception refusal) {
        String code = Optional.ofNullable(refusal.awsErrorDetails())
                .map(details -> details.errorCode())
                .filter(name -> name.matches("\\w{1,64}"))
                .orElse("HTTP " + refusal.statusCode());
        if (code.equals("NoSuchBucket")) {
            return "there is no such bucket. Check its name, or create it.";
        }
        if (refusal.statusCode() / 100 == 3 || code.equals("AuthorizationHeaderMalformed")) {
            return "the bucket is in another region (%s). Set AWS_REGION to the bucket's.".formatted(code);
        }
        if (refusal.isClockSkewException()) {
            return "this machine's clock is wrong (%s). Set it.".formatted(code);
        }
        if (refusal.statusCode() == 401 || refusal.statusCode() == 403 || code.endsWith("Token")) {
            return "the store refused the credentials (%s). Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE, and that key's rights to the bucket."
                    .formatted(code);
        }
        return "the store answered %s. Check that AWS_ENDPOINT_URL names an S3 service, and see the store's log."
                .formatted(code);
    }

    private static CairnException badSettings() {
        return ErrorCode.INVALID_CONFIGURATION.failure(
                "The AWS settings cannot be used, or their credentials have run out. Check the AWS_ variables, ~/.aws/config and ~/.aws/credentials.");
    }
}
