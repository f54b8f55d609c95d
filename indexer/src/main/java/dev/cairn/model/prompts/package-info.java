/** Every prompt as a text file that a user may override. Thread-safe; an override is read anew at each use. */
@NullMarked
package dev.cairn.model.prompts;

import org.jspecify.annotations.NullMarked;
