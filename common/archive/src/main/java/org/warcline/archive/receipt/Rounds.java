package org.warcline.archive.receipt;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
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
        return ArchiveLayout.DERIVATION_ROUNDS + "/" + submission.id();
    }

    /** @param asked the latest round that was asked for, or 0. A submission asks for its first by being accepted */
    public record Marks(int asked, @Nullable Derived latest) {}

    public Marks read() throws IOException {
        List<String> names = store.list(folder());
        int done = Receipts.highest(DONE, names);
        return new Marks(asked(names), done == 0 ? null : done(done));
    }

    private @Nullable Derived done(int round) throws IOException {
        try {
            return Json.read(store.recent(), donePath(round), Derived.class).orElse(null);
        } catch (IOException e) {
            if (!Failures.isDamage(e) || NewerFormatException.caused(e)) {
                throw e;
            }
            throw new IOException(
                    store.describe(donePath(round)) + " is damaged. Delete it, and " + ArchiveLayout.LAST_DERIVE
                            + "/ if there is one, and run derive, which makes it again.",
                    e);
        }
    }

    public int asked() throws IOException {
        return asked(store.list(folder()));
    }

    private int asked(List<String> names) {
        return Math.max(submission.derive() ? 1 : 0, Receipts.highest(ASKED, names));
    }

    /** Asks for a round that begins after this call. */
    public void ask() throws IOException {
        store.put(folder() + "/asked-" + (asked() + 1) + ".json", Json.document(new Asked(WarcDate.now())));
    }

    /**
     * After an erasure, notes what the derived files now are, and asks for a round, which counts anew and serves the
     * new full records. Returns whether it has.
     */
    public boolean revise(List<String> paths) throws IOException {
        Derived last = read().latest();
        if (last == null) {
            return false;
        }
        List<StoredFile> files = new ArrayList<>();
        for (String path : paths) {
            Optional<StoredFile> known = last.files().stream()
                    .filter(file -> file.path().equals(path))
                    .findAny();
            files.add(known.isPresent() ? known.get() : store.measure(path));
        }
        ask();
        int round = asked();
        finish(new Derived(
                round,
                last.policy(),
                last.at(),
                last.metadata(),
                last.conversions(),
                last.failures(),
                List.of(),
                last.formats(),
                files));
        forgetBefore(round);
        ask();
        return true;
    }

    /** Removes the marks of the rounds before one, which may list an erased URL among their failures. */
    public void forgetBefore(int round) throws IOException {
        for (int earlier = 1; earlier < round; earlier++) {
            new Removals(store).remove(donePath(earlier));
        }
    }

    public void finish(Derived round) throws IOException {
        store.put(donePath(round.round()), Json.document(round));
    }

    private String donePath(int round) {
        return folder() + "/done-" + round + ".json";
    }
}
