package org.warcline.events;

import java.io.IOException;

/** Tells whether every process of the cluster has a {@link FeatureLevel}. Once they have, it does not ask again. */
public final class FeatureGate {
    private final Bus bus;
    private final int level;
    private volatile boolean isOpen;

    public FeatureGate(Bus bus, int level) {
        this.bus = bus;
        this.level = level;
    }

    public boolean isOpen() throws IOException {
        if (!isOpen) {
            isOpen = FeatureLevel.lowest(bus) >= level;
        }
        return isOpen;
    }
}
