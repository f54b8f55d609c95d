/** The data directory and the settings. Settings are immutable, and a wrong one is an error that names it. */
@NullMarked
package dev.cairn.core.config;

import org.jspecify.annotations.NullMarked;
