package org.warcline.archive.provenance;

import org.warcline.archive.Software;

/** A program or library that did some work, or with no version a person. */
public record Tool(String name, String version) {
    public static final Tool WARCLINE = new Tool(Software.NAME, Software.VERSION);

    /** One who gave an order. */
    public static Tool person(String name) {
        return new Tool(name, "");
    }

    boolean namesPerson() {
        return version.isEmpty();
    }

    @Override
    public String toString() {
        return namesPerson() ? name : name + " " + version;
    }
}
