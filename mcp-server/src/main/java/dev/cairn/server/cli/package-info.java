/**
 * The command line. Results go to standard output; progress, notes and errors to standard error. A command throws
 * {@link dev.cairn.api.CairnException}, which {@link dev.cairn.server.cli.CairnCommand} turns into a message and an
 * exit code.
 */
@NullMarked
package dev.cairn.server.cli;

import org.jspecify.annotations.NullMarked;
