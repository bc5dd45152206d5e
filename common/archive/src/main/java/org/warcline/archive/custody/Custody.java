package org.warcline.archive.custody;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;

/** The files of one submission in incoming/. Their table is written last and removed last, and names the submission. */
public record Custody(String name, String submission) {
    public static final String FOLDER = ArchiveLayout.INCOMING;

    private static final Pattern TABLE = Pattern.compile("([0-9a-f-]{36})\\.([0-9a-f]{64})\\.records\\.jsonl\\.gz");

    public static Custody begin(String submission) {
        return new Custody(UUID.randomUUID().toString(), submission);
    }

    /** The name of the custody that a file in incoming/ belongs to, if it is one of ours. */
    public static Optional<String> nameOf(String file) {
        return file.matches("[0-9a-f-]{36}\\.(submitted|repacked|findings|barred)")
                        || TABLE.matcher(file).matches()
                ? Optional.of(file.substring(0, 36))
                : Optional.empty();
    }

    /** The to-do list of a collection. */
    public static List<Custody> list(Store store) throws IOException {
        return among(store.list(FOLDER));
    }

    /** The same, from the names in incoming/. */
    public static List<Custody> among(List<String> names) {
        return names.stream()
                .map(TABLE::matcher)
                .filter(Matcher::matches)
                .map(table -> new Custody(table.group(1), table.group(2)))
                .toList();
    }

    /** The file as it came. */
    public String submitted() {
        return FOLDER + "/" + name + ".submitted";
    }

    /** One gzip member for each record that was not one already. It is absent if all were. */
    public String repacked() {
        return FOLDER + "/" + name + ".repacked";
    }

    /** All findings, if there are more than a receipt lists. */
    public String findings() {
        return FOLDER + "/" + name + ".findings";
    }

    /** A bit for each record that its file bars from being an original. It is absent if there are none. */
    public String barred() {
        return FOLDER + "/" + name + ".barred";
    }

    public BitSet readBarred(Store store) throws IOException {
        return store.read(barred()).map(BitSet::valueOf).orElseGet(BitSet::new);
    }

    public String table() {
        return FOLDER + "/" + name + "." + submission + ".records.jsonl.gz";
    }

    /** Removes its files, with any old versions that a bucket keeps of them, also of those that are gone. */
    public void end(Store store) throws IOException {
        remove(store, path -> true);
    }

    /** The same in fewer requests, but only for the files that are there. */
    public void removeStored(Store store) throws IOException {
        remove(store, stored(store)::contains);
    }

    private void remove(Store store, Predicate<String> wanted) throws IOException {
        for (String path : List.of(submitted(), repacked(), findings(), barred(), table())) {
            if (wanted.test(path)) {
                new Removals(store).remove(path);
            }
        }
    }

    /** The paths of those of its files that are there. */
    public List<String> stored(Store store) throws IOException {
        return store.list(FOLDER, name).stream()
                .map(file -> FOLDER + "/" + file)
                .toList();
    }
}
