package org.warcline.ingest;

import org.warcline.platform.ServiceRuntime;

/** Takes custody of submitted files, frames their records and announces them. */
public final class IngestService {
    public static final String NAME = "ingest";

    private IngestService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
