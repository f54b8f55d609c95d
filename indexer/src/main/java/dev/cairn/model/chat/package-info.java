/**
 * Talks to the user's chat model, on an Ollama or OpenAI-compatible server. Thread-safe.
 *
 * <p>Invariant: every call has a deadline and can be cancelled, a key goes only to the server that it was set for, and
 * callers never see a model's reasoning in a finished reply. Nothing is stored.
 */
@NullMarked
package dev.cairn.model.chat;

import org.jspecify.annotations.NullMarked;
