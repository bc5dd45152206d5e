package org.warcline.index.search.documents;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.search.text.CaptureSource;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.DerivedTextReader;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextSource;
import org.warcline.warc.http.Response;
import org.warcline.warc.url.UrlKey;

/** Adds and removes the documents of one collection's payloads and annotations, from one commit to the next. */
public final class PayloadIndexer {
    private final Holdings holdings;
    private final TextIndex texts;
    private final String run;

    /** The IDs of those that were added since the last commit, which the index does not show yet. */
    private final Set<String> added = new HashSet<>();

    public PayloadIndexer(Holdings holdings, TextIndex texts, String run) {
        this.holdings = holdings;
        this.texts = texts;
        this.run = run;
    }

    public static String idOfAnnotation(String collection, LogEntry entry, int number) {
        return SearchDocument.id(collection, entry.added().get(0).sha256() + "-" + number);
    }

    public void addAnnotations(LogEntry entry) throws IOException {
        for (StoredFile replaced : entry.removed()) {
            texts.remove(SearchDocument.id(holdings.name(), replaced.sha256() + "-"));
        }
        List<Annotation> annotations =
                new Annotations(holdings).in(entry.added().get(0).path());
        for (int i = 0; i < annotations.size(); i++) {
            Annotation annotation = annotations.get(i);
            String id = idOfAnnotation(holdings.name(), entry, i);
            texts.add(SearchDocument.ofPayload(
                    id, run, TextSource.of(holdings.name(), annotation), TextSource.text(annotation)));
            texts.add(SearchDocument.ofCapture(
                    SearchDocument.idOfSubject(id), holdings.name(), run, id, subject(annotation.about())));
        }
    }

    private @Nullable CaptureSource subject(About about) {
        return about.url() == null
                ? null
                : new CaptureSource(
                        holdings.name(),
                        about.url(),
                        UrlKey.of(about.url()),
                        requireNonNull(about.timestamp()),
                        requireNonNull(about.submission()),
                        requireNonNull(about.ordinal()));
    }

    /** A description without a text never takes the place of another, which may have one. */
    public void addDerivedFile(String submission, String path) throws IOException {
        Map<String, TextSource> withoutText = new HashMap<>();
        try (DerivedTextReader derived = new DerivedTextReader(holdings, submission, path, 0)) {
            for (DerivedTextReader.Found found; (found = derived.next()) != null; ) {
                if (found.source().file() == null) {
                    withoutText.put(idOf(found.source()), found.source());
                } else {
                    add(found);
                }
            }
        }
        withoutText.keySet().removeAll(added);
        if (!withoutText.isEmpty()) {
            committed(new Condition.HasTerm(SearchField.ID, Set.copyOf(withoutText.keySet())))
                    .forEach(known -> withoutText.remove(idOf(known)));
        }
        for (TextSource source : withoutText.values()) {
            add(new DerivedTextReader.Found(source, ""));
        }
    }

    private List<TextSource> committed(Condition condition) throws IOException {
        Condition ofRun = Condition.all(
                condition,
                Condition.is(SearchField.KIND, SearchDocument.OF_PAYLOAD),
                Condition.is(SearchField.RUN, run));
        return texts.read(reader -> {
            List<TextSource> found = new ArrayList<>();
            reader.each(ofRun, source -> found.add(TextSource.parse(source)));
            return found;
        });
    }

    private String idOf(TextSource source) {
        return SearchDocument.id(holdings.name(), requireNonNull(source.sha256()));
    }

    private void add(DerivedTextReader.Found found) throws IOException {
        added.add(idOf(found.source()));
        texts.add(SearchDocument.ofPayload(idOf(found.source()), run, found.source(), found.text()));
    }

    /** @param list the file that names the payloads of the submission */
    public void removeWithdrawn(CdxIndex index, String submission, String list) throws IOException {
        Set<String> payloads = derivedFrom(submission, ordinal -> true);
        WithdrawalRecord.read(holdings, list, WithdrawalRecord.PAYLOAD, payloads::add);
        for (String sha256 : payloads) {
            removeUnlessHeld(index, sha256, submission);
        }
    }

    public void removeErased(CdxIndex index, String submission, Archived copy) throws IOException {
        Map<Long, String> erased = new HashMap<>();
        RecordTable.each(holdings, copy, row -> {
            if (row.erased() != null && row.erased().sha256() != null) {
                erased.put(row.ordinal(), row.erased().sha256());
            }
        });
        for (String sha256 : Sets.union(Set.copyOf(erased.values()), derivedFrom(submission, erased::containsKey))) {
            removeUnlessHeld(index, sha256, "");
        }
    }

    /** The record table has another digest for a payload that browsers read otherwise, so the index is asked too. */
    private Set<String> derivedFrom(String submission, Predicate<Long> ordinals) throws IOException {
        return committed(Condition.is(SearchField.SUBMISSION, submission)).stream()
                .filter(source -> ordinals.test(source.ordinal()))
                .map(TextSource::sha256)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /**
     * If another full record has the payload too, what was derived from that one takes its place.
     *
     * @param withdrawn a submission whose records no longer count, or an empty text
     */
    private void removeUnlessHeld(CdxIndex index, String sha256, String withdrawn) throws IOException {
        for (Iterator<StoredRecord> others = Iterators.filter(
                        index.withPayload(sha256),
                        other -> !other.isOurRevisit() && !other.submission().equals(withdrawn));
                others.hasNext(); ) {
            StoredRecord other = others.next();
            List<DerivedRecord> derived = index.derived().of(other.submission(), other.ordinal());
            DerivedRecord start = Iterables.find(
                    derived,
                    record -> record.contentType().startsWith("text/plain"),
                    Iterables.getFirst(derived, null));
            if (start != null && !Response.RANGE.equals(other.fragment())) {
                try (DerivedTextReader reader =
                        new DerivedTextReader(holdings, other.submission(), start.path(), start.offset())) {
                    DerivedTextReader.Found found = reader.next();
                    if (found != null && sha256.equals(found.source().sha256())) {
                        add(found);
                        return;
                    }
                }
            }
        }
        added.remove(SearchDocument.id(holdings.name(), sha256));
        texts.remove(SearchDocument.id(holdings.name(), sha256));
    }
}
