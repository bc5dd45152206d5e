package org.warcline.archive.receipt;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Rules;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.store.Store;
import org.warcline.warc.record.Digest;

/** Reads the write-once parts of a collection's receipts, and knows their paths. */
public record Receipts(Store store) {
    /** A folder is read whole for each listing, so the listings are long. */
    private static final int IDS_A_LISTING = 20_000;

    private static final Pattern ID_IN_NAME =
            Pattern.compile("(?:^" + ArchiveLayout.RECEIPTS + "/|(?<=[/-])(?=[0-9a-f]{24}(?![0-9a-f])))([0-9a-f]{24})");
    private static final Pattern ARCHIVED = Pattern.compile("archived(?:-(\\d{1,9}))?\\.json");

    public static boolean isId(String text) {
        return Digest.isSha256InHex(text);
    }

    public static String folder(String id) {
        return ArchiveLayout.path(ArchiveLayout.RECEIPTS, id);
    }

    public static String acceptedPath(String id) {
        return folder(id) + "/accepted.json";
    }

    public static String findingsPath(String id) {
        return folder(id) + "/findings.jsonl.gz";
    }

    public static String aliasPath(String id, String name) {
        return folder(id) + "/alias-" + Store.nameFor(name) + ".json";
    }

    public static String archivedPath(String id, int generation) {
        return folder(id) + "/archived" + (generation == 1 ? "" : "-" + generation) + ".json";
    }

    public static String releasedPath(String id) {
        return folder(id) + "/released.json";
    }

    public static String revisedPath(String id, int generation) {
        return folder(id) + "/revised-" + generation + ".json";
    }

    /** The name holds the file's hash, so that two writers never take each other's file for their own. */
    public static String recipesPath(String id, int generation, String sha256) {
        return folder(id) + "/recipes-" + generation + "-" + sha256.substring(0, 16) + ".gz";
    }

    public static boolean isRecipes(String path) {
        return path.matches(ArchiveLayout.RECEIPTS + "/\\w+/recipes-.*");
    }

    /** Whether the path of one of a submission's files is that of a record table. */
    public static boolean isRecordTable(String path) {
        return path.contains("/records-");
    }

    public static String checksumPath(String id, String checksum) {
        return folder(id) + "/" + SuppliedChecksum.step(checksum) + ".json";
    }

    public ExactAdditions additions(String id) throws IOException {
        return new ExactAdditions(store, id, store.list(folder(id)));
    }

    /** A folder may be there a moment before its acknowledgement is. */
    public List<String> ids() throws IOException {
        return store.list(ArchiveLayout.RECEIPTS).stream()
                .filter(Receipts::isId)
                .toList();
    }

    /** The first IDs that sort after one, or after an empty text. */
    public List<String> idsAfter(String after, int limit) throws IOException {
        for (String from = after; ; ) {
            List<String> names = store.listAfter(ArchiveLayout.RECEIPTS, from, limit);
            List<String> ids = names.stream().filter(Receipts::isId).toList();
            if (names.isEmpty() || !ids.isEmpty()) {
                return ids;
            }
            from = names.get(names.size() - 1);
        }
    }

    /** Takes IDs in their order, some at a time. */
    public interface PageVisitor {
        void visit(List<String> ids) throws IOException;
    }

    /** Shows the IDs that sort after one, or after an empty text, without holding them all. */
    public void forEachPage(String after, int size, PageVisitor visitor) throws IOException {
        for (List<String> ids = idsAfter(after, IDS_A_LISTING);
                !ids.isEmpty();
                ids = idsAfter(ids.get(ids.size() - 1), IDS_A_LISTING)) {
            for (List<String> page : Lists.partition(ids, size)) {
                visitor.visit(page);
            }
        }
    }

    public void forEachId(Store.Visitor visitor) throws IOException {
        forEachPage("", 1, ids -> visitor.visit(ids.get(0)));
    }

    public Optional<Accepted> accepted(String id) throws IOException {
        return Json.read(store.recent(), acceptedPath(id), Accepted.class);
    }

    /** The same, but empty only if no part of the receipt is there yet. This part is written first. */
    public Optional<Accepted> acceptedUnlessNew(String id) throws IOException {
        Optional<Accepted> accepted = accepted(id);
        if (accepted.isEmpty()) {
            List<String> parts = store.list(folder(id));
            if (!parts.isEmpty() && !parts.contains("accepted.json")) {
                throw Failures.missing(store, acceptedPath(id));
            }
        }
        return accepted;
    }

    public Optional<Archived> archived(String id, int generation) throws IOException {
        return generation == 0
                ? Optional.empty()
                : Json.read(store.recent(), archivedPath(id, generation), Archived.class);
    }

    /** In its latest revision. */
    public Optional<Released> released(String id) throws IOException {
        return released(id, store::exists);
    }

    /** The same, with the recipes or the original that a later submission of the file has added. */
    public Optional<Released> releasedWithAdditions(String id) throws IOException {
        return releasedWithAdditions(id, store.list(folder(id)));
    }

    private Optional<Released> releasedWithAdditions(String id, List<String> parts) throws IOException {
        Released released = parts.contains("released.json")
                ? released(id, path -> parts.contains(path.substring(folder(id).length() + 1)))
                        .orElse(null)
                : null;
        return released == null
                ? Optional.empty()
                : Optional.of(new ExactAdditions(store, id, parts)
                        .latest(released.copy().generation())
                        .map(released::with)
                        .orElse(released));
    }

    private interface Presence {
        boolean of(String path) throws IOException;
    }

    private Optional<Released> released(String id, Presence revision) throws IOException {
        Optional<Released> latest = Json.read(store.recent(), releasedPath(id), Released.class);
        while (latest.isPresent()
                && revision.of(revisedPath(id, latest.get().copy().generation() + 1))) {
            latest = Json.read(
                    store.recent(), revisedPath(id, latest.get().copy().generation() + 1), Released.class);
        }
        return latest;
    }

    /** The start of the ID of the submission that a stored file belongs to. */
    public static Optional<String> idStartIn(String path) {
        Stream<String> found = ID_IN_NAME.matcher(path).results().map(start -> start.group(1));
        // A submitted name can hold such digits too, before ours.
        return ArchiveLayout.isIn(ArchiveLayout.RECEIPTS, path)
                ? found.findFirst()
                : found.reduce((earlier, later) -> later);
    }

    public Optional<String> idOfFile(String path) throws IOException {
        Optional<String> start = idStartIn(path);
        return start.isEmpty()
                ? start
                : store.list(ArchiveLayout.RECEIPTS, start.get()).stream()
                        .filter(Receipts::isId)
                        .findFirst();
    }

    public Rounds rounds(Accepted submission) {
        return new Rounds(store, submission);
    }

    /** The latest generation of the archive copy that has a receipt. */
    public Optional<Archived> latestCopy(String id) throws IOException {
        Optional<Released> released = released(id);
        if (released.isPresent()) {
            return released.map(Released::copy);
        }
        return archived(id, highest(ARCHIVED, store.list(folder(id))));
    }

    public Optional<Receipt> receipt(String id) throws IOException {
        return receipt(id, new ArrayList<>());
    }

    /** @param parts an empty list, which is given the names in the receipt's folder */
    public Optional<Receipt> receipt(String id, List<String> parts) throws IOException {
        Accepted accepted = acceptedUnlessNew(id).orElse(null);
        if (accepted == null) {
            return Optional.empty();
        }
        // Custody ends last, so it is looked at first: a receipt that says it has ended has all that came before.
        boolean inCustody = store.exists(accepted.inCustody().table());
        parts.addAll(store.list(folder(id)));
        List<String> aliases = new ArrayList<>();
        List<String> checksums = new ArrayList<>();
        for (String part : parts) {
            if (part.startsWith("alias-")) {
                Json.read(store, folder(id) + "/" + part, Alias.class).ifPresent(alias -> aliases.add(alias.name()));
            } else if (part.startsWith("checksum-")) {
                Json.read(store, folder(id) + "/" + part, SuppliedChecksum.class)
                        .ifPresent(later -> checksums.add(later.checksum()));
            }
        }
        Collections.sort(aliases);
        Released released = releasedWithAdditions(id, parts).orElse(null);
        requireLatestNotLost(accepted, released, inCustody, parts);
        Archived archived = released != null
                ? released.copy()
                : archived(id, highest(ARCHIVED, parts)).orElse(null);
        Rounds.Marks marks = rounds(accepted).read();
        // A mirror is given its derived files, and is owed no round.
        return Optional.of(new Receipt(
                accepted,
                aliases,
                archived,
                released,
                marks.latest() == null && marks.asked() > 0 && !inCustody && Rules.isMirror(store) ? 0 : marks.asked(),
                marks.latest(),
                inCustody,
                checksums.isEmpty() ? null : checksums,
                null));
    }

    /** Throws if the part that says which copy is final has been lost, so that an earlier state would be taken for it. */
    public void requireLatestNotLost(Accepted submission) throws IOException {
        boolean inCustody = store.exists(submission.inCustody().table());
        List<String> parts = store.list(folder(submission.id()));
        requireLatestNotLost(submission, released(submission.id()).orElse(null), inCustody, parts);
    }

    private void requireLatestNotLost(
            Accepted submission, @Nullable Released released, boolean inCustody, List<String> parts)
            throws IOException {
        if (released == null) {
            // The release writes its provenance first and ends custody last. A mirror has no custody to tell by.
            if (!inCustody && store.exists(Provenance.path(submission, "dedupe")) && !Rules.isMirror(store)) {
                throw Failures.missing(store, releasedPath(submission.id()));
            }
        } else if (highest(ARCHIVED, parts) > released.copy().generation()) {
            // A copy is removed only after the receipt of its successor is stored.
            String next = revisedPath(submission.id(), released.copy().generation() + 1);
            if (!store.exists(released.copy().file().path()) && !store.exists(next)) {
                throw Failures.missing(store, next);
            }
        }
    }

    /** In the order of their acceptance. */
    public List<Receipt> all() throws IOException {
        List<IOException> unreadable = new ArrayList<>();
        List<Receipt> receipts = all(unreadable::add);
        if (!unreadable.isEmpty()) {
            throw unreadable.get(0);
        }
        return receipts;
    }

    /** The same, going on past those that cannot be read. */
    public List<Receipt> all(Consumer<IOException> unreadable) throws IOException {
        List<Receipt> receipts = new ArrayList<>();
        for (String id : ids()) {
            try {
                receipt(id).ifPresent(receipts::add);
            } catch (IOException e) {
                unreadable.accept(e);
            }
        }
        receipts.sort(Receipt.BY_ARRIVAL);
        return receipts;
    }

    /** The highest number in the names that match, where a name without one counts as 1; or 0. */
    static int highest(Pattern numbered, List<String> parts) {
        return parts.stream()
                .map(numbered::matcher)
                .filter(Matcher::matches)
                .mapToInt(part -> part.group(1) == null ? 1 : Integer.parseInt(part.group(1)))
                .max()
                .orElse(0);
    }
}
