package dev.cairn.folder.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdleFoldersTest {
    private final List<String> released = new ArrayList<>();
    private final List<Runnable> queued = new ArrayList<>();
    private final IdleState earlier = new IdleState(at(0), () -> released.add("earlier"));
    private final IdleState last = new IdleState(at(1), () -> released.add("last"));
    private final IdleFolders idle = new IdleFolders(Duration.ofMinutes(3), queued::add);

    @Test
    void aPauseOfTwoMinutesReleasesNothingAndTheFolderAskedLastWaitsLongest() {
        assertThat(releasedAt(2)).isEmpty();
        assertThat(releasedAt(5)).containsExactly("earlier");
        assertThat(releasedAt(6)).isEmpty();
        assertThat(last.isReleased()).isFalse();
        assertThat(releasedAt(31)).contains("last");
    }

    @Test
    void workCountsAsUseButMakesNoFavourite() {
        earlier.worked(at(4));
        assertThat(releasedAt(6)).isEmpty();
        assertThat(releasedAt(7)).containsExactly("earlier");
    }

    @Test
    void aQueryCallsOffAReleaseThatHasNotBegun() {
        idle.tick(List.of(earlier, last), at(5));
        earlier.asked(at(5) + 1);
        assertThat(queued).hasSize(1);
        assertThat(releasedAt(6)).isEmpty();
        assertThat(releasedAt(7)).containsExactly("last");
    }

    private List<String> releasedAt(int minute) {
        released.clear();
        idle.tick(List.of(earlier, last), at(minute));
        queued.forEach(Runnable::run);
        queued.clear();
        return released;
    }

    private static long at(int minute) {
        return Duration.ofMinutes(minute).toNanos();
    }
}
