package dev.cairn.api;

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
    INTERNAL
}
