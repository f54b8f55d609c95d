/**
 * What the engine and its media worker both know: settings, stages, and the tasks and results that pass between them.
 * All of it is immutable, and none of it loads a native library.
 */
@NullMarked
package dev.cairn.media.plan;

import org.jspecify.annotations.NullMarked;
