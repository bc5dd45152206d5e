package org.warcline.cli.ingest;

import java.util.Locale;
import org.warcline.cli.terminal.Terminal;

/** The progress bar of an ingest. Each byte passes through a few stages, and the bar shows their mean. */
final class Progress {
    private static final int WIDTH = 24;

    private final Terminal terminal;
    private final long bytes;
    private final int stages;
    private long done;

    Progress(Terminal terminal, long bytes, int stages) {
        this.terminal = terminal;
        this.bytes = Math.max(1, bytes);
        this.stages = stages;
    }

    synchronized void advance(long passed) {
        done += passed;
    }

    synchronized void show(String activity, int file, int files) {
        double share = Math.min(1, (double) done / bytes / stages);
        int filled = (int) (share * WIDTH);
        terminal.progress(String.format(
                Locale.ROOT,
                "[%s%s] %3d%%  %s file %,d of %,d",
                "#".repeat(filled),
                "-".repeat(WIDTH - filled),
                (int) (share * 100),
                activity,
                file,
                files));
    }
}
