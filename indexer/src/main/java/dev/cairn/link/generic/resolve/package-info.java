/**
 * Resolves a file's sites by following names, imports and types through the facts of the files that they lead to.
 *
 * <p>Invariant: a file's links do not depend on which files were linked before it. Only look-ups that cannot meet a
 * cycle are shared through the project; all else is cached for one file and one thread. A site whose receiver is known
 * to lie outside the project gets no edge, and one whose receiver is unknown gets at most a few, marked as guesses.
 * What a library returns is unknown, unless a {@link StandardName} says what it is.
 *
 * <p>No class here names a language. All that differs between languages is asked of {@link LanguageRules}.
 */
@NullMarked
package dev.cairn.link.generic.resolve;

import org.jspecify.annotations.NullMarked;
