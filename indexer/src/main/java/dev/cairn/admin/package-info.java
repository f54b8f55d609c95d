/**
 * Status, the doctor and publishing. None of them names a projection: each goes through the folder's list.
 */
@NullMarked
package dev.cairn.admin;

import org.jspecify.annotations.NullMarked;
