package org.warcline.cli.terminal;

import java.util.Locale;

/** A progress bar. Each byte passes through a few stages, and the bar shows their mean. */
public final class ProgressBar {
    private static final int WIDTH = 24;

    private final Terminal terminal;
    private final long bytes;
    private final int stages;
    private long done;

    public ProgressBar(Terminal terminal, long bytes, int stages) {
        this.terminal = terminal;
        this.bytes = Math.max(1, bytes);
        this.stages = stages;
    }

    public synchronized void advance(long passed) {
        done += passed;
    }

    public synchronized void show(String activity, int file, int files) {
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
