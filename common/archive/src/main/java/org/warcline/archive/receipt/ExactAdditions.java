package org.warcline.archive.receipt;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.Store;

/**
 * The {@link ExactAddition}s of one receipt. They are numbered within each generation, and the last counts.
 *
 * @param parts the names in the receipt's folder
 */
public record ExactAdditions(Store store, String id, List<String> parts) {
    public Optional<ExactAddition> latest(int generation) throws IOException {
        Optional<String> path = latestPath(generation);
        return path.isEmpty() ? Optional.empty() : Json.read(store, path.get(), ExactAddition.class);
    }

    public Optional<String> latestPath(int generation) {
        int last = last(generation);
        return last == 0 ? Optional.empty() : Optional.of(path(generation, last));
    }

    public String nextPath(int generation) {
        return path(generation, last(generation) + 1);
    }

    private int last(int generation) {
        return Receipts.highest(Pattern.compile("exact-" + generation + "-(\\d{1,9})\\.json"), parts);
    }

    private String path(int generation, int number) {
        return Receipts.folder(id) + "/exact-" + generation + "-" + number + ".json";
    }
}
