package org.warcline.service.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.service.access.Clearance;

/** A collection, where its files are unless the public asks, and its settings. */
public record Listed(String name, String location, CollectionSettings settings) {
    public static Listed of(Holdings holdings, Clearance clearance) throws IOException {
        return new Listed(
                holdings.name(),
                clearance == Clearance.PUBLIC ? "" : holdings.store().describe(""),
                holdings.log().settings());
    }

    public static List<Listed> all(Archive archive, Clearance clearance) throws IOException {
        List<Listed> all = new ArrayList<>();
        for (Holdings holdings : clearance.collections(archive)) {
            all.add(of(holdings, clearance));
        }
        return all;
    }
}
