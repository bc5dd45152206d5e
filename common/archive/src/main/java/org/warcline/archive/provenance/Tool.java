package org.warcline.archive.provenance;

import org.warcline.archive.Software;

/** A program or library that did some work. */
public record Tool(String name, String version) {
    public static final Tool WARCLINE = new Tool(Software.NAME, Software.VERSION);

    @Override
    public String toString() {
        return name + " " + version;
    }
}
