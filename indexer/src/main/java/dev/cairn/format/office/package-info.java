/**
 * Office documents, books and mail. Tika, POI, mime4j and jsoup parse them; the classes here keep the structure that
 * those libraries would lose, and write it as marked text.
 *
 * <p>Invariant: an archive's unpacked size is measured before it is parsed. Nothing is run, fetched or written to the
 * disk, and no library is loaded until a file needs it.
 */
@NullMarked
package dev.cairn.format.office;

import org.jspecify.annotations.NullMarked;
