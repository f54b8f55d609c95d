/**
 * What all calls to a model server share: its address and key, the HTTP client, deadlines, retries and the wording of
 * failures. Thread-safe. A key stays in memory, and no message or log holds it.
 */
@NullMarked
package dev.cairn.model.provider;

import org.jspecify.annotations.NullMarked;
