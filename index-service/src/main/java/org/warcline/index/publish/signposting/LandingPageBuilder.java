package org.warcline.index.publish.signposting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.warcline.api.link.Link;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.SubmissionFiles;
import org.warcline.archive.store.GzipCheck;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.capture.ServedType;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.index.urls.ArchiveUrls;

/** Gathers what the archive and its curators say of a collection, a submission or a capture. */
record LandingPageBuilder(
        Holdings holdings, ShardProvider shards, CollectionCatalog catalog, String base, String identifierPattern) {
    /** @param mostSubmissions how many of them are among its items */
    LandingPage collection(long mostSubmissions) throws IOException {
        ListMultimap<String, String> terms = LinkedListMultimap.create();
        terms.put("title", requireNonNullElse(holdings.rules().settings().title(), holdings.name()));
        List<Link> items = new ArrayList<>(List.of(
                Link.of("item", base + "/resourcesync/" + holdings.name() + "/resourcedump.xml", Sitemap.MEDIA_TYPE)));
        catalog.allIds()
                .limit(mostSubmissions)
                .forEach(id ->
                        items.add(Link.of("item", ArchiveUrls.landingPage(base, holdings.name(), id), "text/html")));
        return landing(
                holdings.name(),
                "Collection",
                terms,
                catalog.annotations(null, null),
                items,
                List.of(LandingPage.Description.DC));
    }

    LandingPage submission(Receipt receipt, FileVisibility visibility) throws IOException {
        Accepted submission = receipt.accepted();
        ListMultimap<String, String> terms = LinkedListMultimap.create();
        Map.of(
                        "title",
                        submission.name(),
                        "date",
                        submission.at(),
                        "format",
                        submission.framing().format(),
                        "identifier",
                        submission.iri())
                .forEach(terms::put);
        List<Link> items = files(receipt, visibility).stream()
                .map(file -> Link.of("item", ArchiveUrls.file(base, holdings.name(), file), file.mediaType()))
                .toList();
        return landing(
                holdings.name() + "/" + submission.id(),
                "Dataset",
                terms,
                catalog.annotations(submission.id(), null),
                items,
                List.of(LandingPage.Description.values()));
    }

    /** The files of a submission that the caller may download. */
    List<StoredFile> files(Receipt receipt, FileVisibility visibility) throws IOException {
        Accepted submission = receipt.accepted();
        Store store = holdings.store();
        SubmissionFiles expected = new SubmissionFiles(holdings, receipt);
        expected.requirePresent(expected.paths().stream()
                .filter(path -> ArchiveLayout.isIn(ArchiveLayout.ORIGINALS, path)
                        || ArchiveLayout.isIn(ArchiveLayout.PROVENANCE, path))
                .toList());
        List<StoredFile> files = new ArrayList<>(
                receipt.archived() == null
                        ? List.of()
                        : List.of(receipt.archived().file()));
        Optional<String> original = receipt.released() == null
                ? submission.original()
                : receipt.released().originalOf(submission);
        if (original.isPresent() && store.exists(original.get())) {
            files.add(new StoredFile(original.get(), submission.size(), submission.id()));
        }
        List<String> steps = new ArrayList<>(Provenance.steps(receipt));
        for (StoredFile derived : receipt.derived() == null
                ? List.<StoredFile>of()
                : receipt.derived().files()) {
            files.add(derived);
            DerivedName.of(derived.path()).orElseThrow().withEarlier().forEach(name -> steps.add(name.step()));
        }
        for (String step : steps) {
            if (store.exists(Provenance.path(submission, step))) {
                GzipCheck.requireSound(holdings, Provenance.path(submission, step));
                files.add(store.measure(Provenance.path(submission, step)));
            }
        }
        return files.stream().filter(visibility::sees).toList();
    }

    LandingPage capture(Receipt receipt, long ordinal) throws IOException {
        CdxIndex index = new CdxIndex(holdings, shards);
        StoredRecord record = index.capture(receipt, ordinal);
        Memento memento = new MementoFinder(index).of(record).orElse(new Memento(record, 1));
        ListMultimap<String, String> terms = LinkedListMultimap.create();
        List<Link> items = new ArrayList<>();
        try (CaptureBody body = CaptureBody.open(index, record)) {
            List<DerivedRecord> derived = body.derived(index);
            String type = ServedType.of(index, body, derived);
            Map.of(
                            "title",
                            new DerivedRecordReader(holdings)
                                    .description(derived)
                                    .path("title")
                                    .asText(record.url()),
                            "source",
                            requireNonNull(record.url()),
                            "date",
                            record.instant().toString(),
                            "format",
                            type)
                    .forEach(terms::put);
            items.add(Link.of("item", base + memento.path(), type));
            derived.stream()
                    .filter(DerivedRecord::isConversion)
                    .forEach(conversion -> items.add(
                            Link.of("item", base + DerivedRecordReader.path(conversion), conversion.contentType())));
        }
        return landing(
                holdings.name() + "/" + record.submission() + "/" + ordinal,
                "WebPage",
                terms,
                catalog.annotations(record.submission(), ordinal),
                items,
                List.of(LandingPage.Description.DC));
    }

    /** The collection's licence holds for all in it, and its creators for what names none. */
    private LandingPage landing(
            String id,
            String kind,
            ListMultimap<String, String> terms,
            List<Annotation> own,
            List<Link> items,
            List<LandingPage.Description> descriptions)
            throws IOException {
        String citeAs = ArchiveUrls.citeAs(base, identifierPattern, id);
        terms.put("identifier", citeAs);
        own.forEach(one -> one.terms().forEach(terms::putAll));
        if (!terms.containsKey("creator")) {
            catalog.annotations(null, null)
                    .forEach(one -> terms.putAll("creator", one.terms().getOrDefault("creator", List.of())));
        }
        Optional.ofNullable(holdings.rules().settings().licence()).ifPresent(licence -> terms.put("license", licence));
        return new LandingPage(base, id, citeAs, kind, new TreeMap<>(Multimaps.asMap(terms)), items, descriptions);
    }
}
