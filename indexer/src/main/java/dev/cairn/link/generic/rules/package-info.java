/** One rules class for each language, or for several that resolve alike. Rules see other files only through the project. */
@NullMarked
package dev.cairn.link.generic.rules;

import org.jspecify.annotations.NullMarked;
