/** Plumbing that every other package shares. It knows nothing of files' formats, stores or tools. */
@NullMarked
package dev.cairn.core;

import org.jspecify.annotations.NullMarked;
