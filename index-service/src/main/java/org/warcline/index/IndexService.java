package org.warcline.index;

import org.warcline.platform.ServiceRuntime;

/** Keeps the CDX index, and serves captures and the files that hold them. */
public final class IndexService {
    public static final String NAME = "index";

    private IndexService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
