package dev.cairn.api;

import java.util.function.Consumer;

/** What a caller gives each request besides its arguments: a way to stop it, and a listener for its progress. */
public record Call(Cancellation cancellation, Consumer<Progress> progress) {
    /** A call that nobody watches or cancels. */
    public static Call plain() {
        return new Call(new Cancellation(), progress -> {});
    }
}
