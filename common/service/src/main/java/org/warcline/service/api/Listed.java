package org.warcline.service.api;

import org.warcline.archive.Holdings;

/** A collection, and where its files are. */
public record Listed(String name, String location) {
    public static Listed of(Holdings holdings) {
        return new Listed(holdings.name(), holdings.store().describe(""));
    }
}
