package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A person's two streams: results, and a progress bar that shows only on a terminal. */
final class Terminal {
    private static final int BAR_WIDTH = 30;
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final String ERASE_LINE = "\r\033[K";
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    private final PrintWriter out;
    private final PrintWriter err;

    // Java cannot tell whether one stream is a terminal, so the launcher does.
    private final boolean outIsTerminal = Boolean.getBoolean("cairn.terminal.out");
    private final boolean errIsTerminal = Boolean.getBoolean("cairn.terminal.err");

    private boolean barShown;
    private long drawnAt;

    Terminal(picocli.CommandLine command) {
        this.out = command.getOut();
        this.err = command.getErr();
    }

    /** Indexed text must not be able to give the terminal commands. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("\uFFFD");
    }

    /** Runs work with a progress bar, which is gone when it ends. */
    <T> T withProgress(Function<Call, T> work) {
        try {
            return work.apply(new Call(new Cancellation(), this::draw));
        } finally {
            erase();
        }
    }

    void println(String text) {
        print(text.endsWith("\n") ? text : text + "\n");
    }

    void print(String text) {
        erase();
        out.print(outIsTerminal ? printable(text.replace("\r\n", "\n")) : text);
        out.flush();
    }

    void note(String text) {
        erase();
        err.println(printable(text));
        err.flush();
    }

    private void draw(Progress step) {
        if (!errIsTerminal || (barShown && System.nanoTime() - drawnAt < REDRAW_NANOS)) {
            return;
        }
        String amount = String.valueOf(step.done());
        if (step.total() > 0) {
            int filled = (int) (BAR_WIDTH * Math.min(step.done(), step.total()) / step.total());
            amount = "[%s%s] %d/%d"
                    .formatted("#".repeat(filled), "-".repeat(BAR_WIDTH - filled), step.done(), step.total());
        }
        err.print(ERASE_LINE + step.stage() + " " + amount);
        err.flush();
        barShown = true;
        drawnAt = System.nanoTime();
    }

    private void erase() {
        if (barShown) {
            err.print(ERASE_LINE);
            err.flush();
            barShown = false;
        }
    }
}
