package dev.cairn.server.install;

import dev.cairn.api.Access;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.stream.Stream;

/** The names of the environment variables that a server reads, beyond those that every client passes on. */
final class ServerVariables {
    /** What users set to choose providers, downloads and proxies. */
    static final List<String> SETTINGS = Texts.words("""
            CAIRN_LLM_PROVIDER CAIRN_LLM_URL CAIRN_LLM_MODEL CAIRN_LLM_API_KEY
            CAIRN_EMBED_PROVIDER CAIRN_EMBED_URL CAIRN_EMBED_MODEL CAIRN_EMBED_API_KEY
            CAIRN_TRANSCRIBE_API_KEY CAIRN_JAVA_OPTS CAIRN_LOG_LEVEL
            HF_ENDPOINT HF_TOKEN HF_HUB_OFFLINE TESSDATA_PREFIX
            HTTPS_PROXY HTTP_PROXY ALL_PROXY NO_PROXY https_proxy http_proxy all_proxy no_proxy
            """);

    private static final List<String> PLATFORM = Texts.words("""
            CAIRN_HOME CAIRN_MODELS CAIRN_JAVA_HOME CAIRN_CLASS_SHARING CAIRN_HTTP_TOKEN
            XDG_DATA_HOME XDG_CONFIG_HOME JAVA_HOME JAVA_TOOL_OPTIONS LD_LIBRARY_PATH
            GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM GIT_CONFIG_NOSYSTEM
            """);

    /** For a server that answers from a snapshot in a bucket. */
    private static final List<String> SNAPSHOTS = Texts.words("""
            AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AWS_PROFILE AWS_REGION AWS_DEFAULT_REGION
            AWS_ENDPOINT_URL AWS_ENDPOINT_URL_S3 AWS_CONFIG_FILE AWS_SHARED_CREDENTIALS_FILE AWS_EC2_METADATA_DISABLED
            AWS_CONTAINER_CREDENTIALS_RELATIVE_URI AWS_CONTAINER_CREDENTIALS_FULL_URI
            AWS_CONTAINER_AUTHORIZATION_TOKEN AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE
            """);

    static final List<String> ALL = Stream.of(SETTINGS, PLATFORM, Access.PACKAGE_VARIABLES, SNAPSHOTS)
            .flatMap(List::stream)
            .toList();

    private ServerVariables() {}
}
