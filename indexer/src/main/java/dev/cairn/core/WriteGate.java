package dev.cairn.core;

import java.io.IOException;

/** Every store passes this before each write, so that a test can make the Nth write fail. */
@FunctionalInterface
public interface WriteGate {
    WriteGate OPEN = store -> {};

    void pass(String store) throws IOException;
}
