package dev.cairn.server.install;

/** Why a text cannot be edited safely, as a clause. {@link FileEdit} adds the file's name and the remedy. */
final class Uneditable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Uneditable(String reason) {
        super(reason);
    }

    Uneditable(String reason, Throwable cause) {
        super(reason, cause);
    }
}
