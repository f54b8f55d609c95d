/**
 * Answers a question from passages that were just read from the disk. Thread-safe; nothing is stored.
 *
 * <p>Invariant: a source's text is whole lines of its file, the model sees exactly the sources that are returned, and
 * no citation leaves this package, streamed or not, unless it names one of them.
 */
@NullMarked
package dev.cairn.query.ask;

import org.jspecify.annotations.NullMarked;
