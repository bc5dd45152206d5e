package org.warcline.archive.receipt;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.Store;
import org.warcline.warc.record.WarcDate;

/**
 * The marks that say which rounds of derivation a submission is owed and has had. They can be made again from derived/,
 * so they are not mirrored.
 */
public record Rounds(Store store, Accepted submission) {
    private static final Pattern ASKED = Pattern.compile("asked-(\\d{1,9})\\.json");
    private static final Pattern DONE = Pattern.compile("done-(\\d{1,9})\\.json");

    record Asked(String at) implements Versioned {}

    private String folder() {
        return "local/derived/" + submission.id();
    }

    /** The latest round that was asked for, or 0. A submission asks for its first by being accepted. */
    public int asked() throws IOException {
        return Math.max(submission.derive() ? 1 : 0, Receipts.highest(ASKED, store.list(folder())));
    }

    /** Asks for a round that begins after this call. */
    public void ask() throws IOException {
        store.put(folder() + "/asked-" + (asked() + 1) + ".json", Json.document(new Asked(WarcDate.now())));
    }

    public Optional<Derived> latest() throws IOException {
        return Json.read(store, donePath(Receipts.highest(DONE, store.list(folder()))), Derived.class);
    }

    public void finish(Derived round) throws IOException {
        store.put(donePath(round.round()), Json.document(round));
    }

    private String donePath(int round) {
        return folder() + "/done-" + round + ".json";
    }
}
