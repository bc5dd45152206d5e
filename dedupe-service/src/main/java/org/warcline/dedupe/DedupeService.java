package org.warcline.dedupe;

import org.warcline.platform.ServiceRuntime;

/** Elects the record that holds each payload, and writes the archive copy of each submission. */
public final class DedupeService {
    public static final String NAME = "dedupe";

    private DedupeService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
