package dev.cairn.server.install;

/** Why a text cannot be edited safely, as a clause. {@link FileEdit} adds the file's name and the remedy. */
final class CannotEditException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotEditException(String reason) {
        super(reason);
    }

    CannotEditException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
