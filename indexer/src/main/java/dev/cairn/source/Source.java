package dev.cairn.source;

import java.util.List;
import java.util.Optional;

/** Lists one kind of item under a folder. One is made for each scan or query, and used by one thread. */
public interface Source {
    /** The items at or under a path; "" is the whole folder. */
    List<Item> list(String within);

    /** The item at a path as it is now, if this source has one there. Every citation asks, so it must be quick. */
    Optional<Item> item(String path);
}
