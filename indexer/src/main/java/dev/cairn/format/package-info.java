/**
 * What a format makes of one file: passages, and facts for linking it to other files.
 *
 * <p>Invariant: an extraction depends on the file's path and masked text alone, never on another file or on what was
 * extracted before. Broken input yields what can be read, with diagnostics. Formats are called from many threads.
 */
@NullMarked
package dev.cairn.format;

import org.jspecify.annotations.NullMarked;
