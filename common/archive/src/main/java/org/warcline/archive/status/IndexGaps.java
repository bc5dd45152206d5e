package org.warcline.archive.status;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.record.WarcDate;

/**
 * Notes what an index lacks because a file was damaged when it was read. While there is such a note, that index answers
 * with its cause, and not with a list that looks whole.
 */
public record IndexGaps(Holdings holdings) {
    /** The index of captures. */
    public static final String CAPTURES = "captures";

    /** The places of one submission's conversion and metadata records. */
    public static final String DERIVED = "derived";

    private static final String FOLDER = ArchiveLayout.INDEX_GAPS;

    private static String name(String index, String subject) {
        return index + "-" + Store.nameFor(subject) + ".json";
    }

    /** @param index one of the constants, or a follower's name */
    public void note(String index, String subject, IOException cause) throws IOException {
        holdings.store()
                .put(
                        FOLDER + "/" + name(index, subject),
                        Json.document(new Concern(
                                "incomplete",
                                subject,
                                "The index (%s) is incomplete. %s Then run rebuild; or to use the index as it is, run status --dismiss."
                                        .formatted(
                                                index, Failures.describe(cause).replaceFirst("\\.?$", ".")),
                                WarcDate.now())));
        holdings.notices().announceRules(holdings.name());
    }

    public void close(String index, String subject) throws IOException {
        holdings.store().delete(FOLDER + "/" + name(index, subject));
    }

    /** Those of one index, or of all for an empty name. */
    public void closeAll(String index) throws IOException {
        for (String name : holdings.store().list(FOLDER, index)) {
            holdings.store().delete(FOLDER + "/" + name);
        }
    }

    /** What one index lacks. */
    public List<String> subjects(String index) throws IOException {
        List<String> subjects = new ArrayList<>();
        for (String name : holdings.store().list(FOLDER, index + "-")) {
            read(name).ifPresent(gap -> subjects.add(gap.subject()));
        }
        return subjects;
    }

    /** Those of all notes. */
    public List<String> names() throws IOException {
        return holdings.store().list(FOLDER);
    }

    /** @param subject null for any */
    public void requireNone(String index, @Nullable String subject) throws IOException {
        for (String name : holdings.gaps()) {
            Optional<Concern> gap = (subject == null ? name.startsWith(index + "-") : name.equals(name(index, subject)))
                    ? read(name)
                    : Optional.empty();
            if (gap.isPresent()) {
                // It counts as damage, since trying again would not help.
                throw new IOException(gap.get().cause(), new UndecodableException("the index is incomplete"));
            }
        }
    }

    List<Concern> all() throws IOException {
        List<Concern> all = new ArrayList<>();
        for (String name : names()) {
            read(name).ifPresent(all::add);
        }
        return all;
    }

    private Optional<Concern> read(String name) throws IOException {
        return Json.readOrStandIn(
                holdings.store(),
                FOLDER + "/" + name,
                Concern.class,
                () -> new Concern(
                        "incomplete",
                        name,
                        "An index is incomplete, and the note that says why is damaged. Run verify, and then rebuild.",
                        WarcDate.now()));
    }
}
