package org.warcline.service.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;

/** A collection, where its files are, and its settings. */
public record Listed(String name, String location, CollectionSettings settings) {
    public static Listed of(Holdings holdings) throws IOException {
        return new Listed(
                holdings.name(), holdings.store().describe(""), holdings.log().settings());
    }

    public static List<Listed> all(Archive archive) throws IOException {
        List<Listed> all = new ArrayList<>();
        for (Holdings holdings : archive.collections()) {
            all.add(of(holdings));
        }
        return all;
    }
}
