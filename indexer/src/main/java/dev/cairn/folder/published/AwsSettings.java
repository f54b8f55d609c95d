package dev.cairn.folder.published;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.model.store.TrustedCertificates;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.TrustManager;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProviderChain;
import software.amazon.awssdk.auth.credentials.ContainerCredentialsProvider;
import software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider;
import software.amazon.awssdk.auth.credentials.InstanceProfileCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** Finds credentials, region and endpoint where AWS's tools do, but asks the instance metadata service only if told to. */
final class AwsSettings {
    private static final Duration CONNECT_LIMIT = Duration.ofSeconds(5);
    private static final Duration SILENCE_LIMIT = Duration.ofSeconds(30);

    private AwsSettings() {}

    /** Throws if there are no credentials. Does not contact the store. */
    static S3Client client() {
        S3ClientBuilder builder = S3Client.builder()
                .credentialsProvider(credentials())
                .region(region())
                // A profile's `auto` would ask the instance metadata service.
                .defaultsMode(DefaultsMode.STANDARD)
                // Many compatible stores refuse the SDK's trailing checksums, and a snapshot has its own.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .tlsTrustManagersProvider(() -> TrustedCertificates.tls().getTrustManager().stream()
                                .toArray(TrustManager[]::new))
                        .connectionTimeout(CONNECT_LIMIT)
                        .socketTimeout(SILENCE_LIMIT));
        variable("AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL")
                .map(AwsSettings::endpoint)
                .ifPresent(builder::endpointOverride);
        // Only a client that is built knows whether a profile names an endpoint.
        try (S3Client trial = builder.build()) {
            return builder.forcePathStyle(trial.serviceClientConfiguration()
                            .endpointOverride()
                            .isPresent())
                    .build();
        }
    }

    /** Each contacts a host only if a variable or the profile names one. */
    static List<AwsCredentialsProvider> credentialSources() {
        List<AwsCredentialsProvider> sources = new ArrayList<>(List.of(
                EnvironmentVariableCredentialsProvider.create(),
                ProfileCredentialsProvider.create(),
                ContainerCredentialsProvider.builder().build()));
        if ("false".equalsIgnoreCase(System.getenv("AWS_EC2_METADATA_DISABLED"))) {
            sources.add(InstanceProfileCredentialsProvider.create());
        }
        return sources;
    }

    private static AwsCredentialsProvider credentials() {
        AwsCredentialsProvider chain = AwsCredentialsProviderChain.builder()
                .credentialsProviders(credentialSources())
                .build();
        try {
            chain.resolveCredentials();
            return chain;
        } catch (SdkException mayQuoteSecrets) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    "No usable AWS credentials were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE to a profile with keys or a credential_process. For an EC2 instance's role, set AWS_EC2_METADATA_DISABLED=false.");
        }
    }

    private static Region region() {
        try {
            return variable("AWS_REGION", "AWS_DEFAULT_REGION")
                    .map(Region::of)
                    .orElseGet(() -> new AwsProfileRegionProvider().getRegion());
        } catch (SdkException noneInProfile) {
            return Region.US_EAST_1;
        }
    }

    private static URI endpoint(String text) {
        CairnException invalid = ErrorCode.INVALID_CONFIGURATION.failure(
                "AWS_ENDPOINT_URL or AWS_ENDPOINT_URL_S3 is no server's URL. Write it as https://host:port, without a user or password.");
        try {
            URI uri = new URI(text);
            if (text.matches("https?://.*") && uri.getHost() != null && uri.getUserInfo() == null) {
                return uri;
            }
        } catch (URISyntaxException mayQuoteSecrets) {
            throw invalid;
        }
        throw invalid;
    }

    private static Optional<String> variable(String... names) {
        return Stream.of(names)
                .map(name -> System.getenv().getOrDefault(name, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
