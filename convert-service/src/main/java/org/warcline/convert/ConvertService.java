package org.warcline.convert;

import org.warcline.platform.ServiceRuntime;

/** Describes each stored payload in a metadata record, and converts those whose formats have a rule. */
public final class ConvertService {
    public static final String NAME = "convert";

    private ConvertService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
