package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptedFiles;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Step;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.SubmissionFiles;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.OrderSubject;

/** Removes all files of a withdrawn submission. They are listed first, since the receipt that names them goes too. */
record WithdrawnFiles(Holdings holdings, Order order) {
    /** Fewer than one log entry can have. */
    private static final int FILES_AN_ENTRY = 40;

    record Listed(List<StoredFile> files) implements Versioned {}

    private OrderSubject subject() {
        return requireNonNull(order.takedown().submission());
    }

    private String listPath() {
        return ArchiveLayout.path(ArchiveLayout.WITHDRAWALS, order.number() + ".json");
    }

    boolean areListed() throws IOException {
        return holdings.store().exists(listPath());
    }

    /** The receipt also names files that have been lost, which the log must cease to have. */
    void list(Receipt receipt) throws IOException {
        SubmissionFiles expected = new SubmissionFiles(holdings, receipt);
        // A mirror needs the record table until it applies the first entry, so that comes early.
        Map<String, StoredFile> files = new LinkedHashMap<>();
        expected.measured().forEach(file -> files.put(file.path(), file));
        for (String path : Iterables.concat(
                holdings.store().walk(Receipts.folder(subject().id())), expected.paths(), withStem())) {
            if (!files.containsKey(path)) {
                files.put(path, measureIfThere(path));
            }
        }
        holdings.store().put(listPath(), Json.document(new Listed(List.copyOf(files.values()))));
    }

    void remove() throws IOException {
        List<StoredFile> files =
                Json.read(holdings.store(), listPath(), Listed.class).orElseThrow().files;
        int part = 0;
        for (List<StoredFile> some : Lists.partition(files, FILES_AN_ENTRY)) {
            requireUnfinished();
            Step step = step(Integer.toString(++part));
            for (String record : part == 1 ? WithdrawalRecord.paths(order.number()) : List.<String>of()) {
                step.include(holdings.store().measure(record));
            }
            step.logAndRemove(some);
            for (StoredFile file : some) {
                new Concerns(holdings).settle(Concern.FIXITY, file.path());
            }
        }
    }

    /** Removes what a converter has stored meanwhile, and the marks in local/. With the receipt gone, no more can come. */
    void removeLateFiles() throws IOException {
        Store store = holdings.store();
        for (String path : Iterables.concat(
                withStem(), store.walk(Receipts.folder(subject().id())))) {
            requireUnfinished();
            step(path).logAndRemove(List.of(measureIfThere(path)));
        }
        requireUnfinished();
        String rounds =
                ArchiveLayout.path(ArchiveLayout.DERIVATION_ROUNDS, subject().id());
        for (String path : store.walk(rounds)) {
            new Removals(store).remove(path);
        }
        store.delete(rounds);
        store.delete(Receipts.folder(subject().id()));
        store.delete(ArchiveLayout.path(
                ArchiveLayout.UNFINISHED_RESUBMISSIONS, subject().id()));
        new Concerns(holdings)
                .settle(
                        Concern.UNDERIVED,
                        Concern.subjectOf(subject().name(), subject().id()));
        new IndexGaps(holdings).close(IndexGaps.DERIVED, subject().id());
    }

    /** A replica that was frozen for long must not remove the files of a submission that has come again. */
    private void requireUnfinished() throws IOException {
        if (!holdings.currentRules().takedowns().submissions().isUnfinished(order)) {
            throw new IOException("another replica has finished it");
        }
    }

    private Step step(String part) throws IOException {
        return new Step(holdings.store(), holdings.log(), subject().id() + " withdrawn " + part, order.number());
    }

    private List<String> withStem() throws IOException {
        List<String> paths = new ArrayList<>();
        for (String folder : List.of(
                ArchiveLayout.WARCS, ArchiveLayout.ORIGINALS, ArchiveLayout.DERIVED, ArchiveLayout.PROVENANCE)) {
            Stream.concat(
                            holdings.store().list(folder, subject().stem()).stream(),
                            holdings
                                    .store()
                                    .list(folder, AdoptedFiles.MARK + subject().stem())
                                    .stream())
                    .map(name -> ArchiveLayout.path(folder, name))
                    // Another file may have been submitted under a name that begins with this stem.
                    .filter(path -> Receipts.idStartIn(path)
                            .filter(subject().id()::startsWith)
                            .isPresent())
                    .forEach(paths::add);
        }
        return paths;
    }

    private StoredFile measureIfThere(String path) throws IOException {
        try {
            return holdings.store().measure(path);
        } catch (NoSuchFileException lost) {
            return new StoredFile(path, 0, "");
        }
    }
}
