/**
 * Takes a pasted bug report, stack trace or log apart. It sees only the text, never a folder, and its time grows in
 * proportion to that text.
 */
@NullMarked
package dev.cairn.query.report;

import org.jspecify.annotations.NullMarked;
