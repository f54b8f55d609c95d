/**
 * The gems that Bundler has installed in the project.
 *
 * <p>Invariant: a gem is read at the version that Gemfile.lock names.
 */
@NullMarked
package dev.cairn.source.packages.ruby;

import org.jspecify.annotations.NullMarked;
