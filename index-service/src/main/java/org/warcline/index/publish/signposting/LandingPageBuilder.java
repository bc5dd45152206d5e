package org.warcline.index.publish.signposting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.api.link.Link;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.text.HumanFormat;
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
import org.warcline.index.console.page.TemplateFormat;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.index.urls.ArchiveUrls;

/** Gathers what the archive and its curators say of a collection, a submission or a capture. */
record LandingPageBuilder(
        Holdings holdings,
        ShardProvider shards,
        CollectionCatalog catalog,
        String base,
        @Nullable String identifierPattern) {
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
        List<LandingPage.Content> contents = new ArrayList<>();
        catalog.latestFirst(0)
                .filter(submission -> !submission.attached())
                .limit(LandingPage.SHOWN_ITEMS)
                .forEach(submission -> contents.add(new LandingPage.Content(
                        submission.name(),
                        ArchiveUrls.landingPage("", holdings.name(), submission.id()),
                        "submitted on " + submission.at().substring(0, 10))));
        contents.add(new LandingPage.Content(
                "The whole collection",
                "/resourcesync/" + holdings.name() + "/resourcedump.xml",
                "a ResourceSync dump, for programs"));
        return landing(
                holdings.name(),
                "Collection",
                terms,
                catalog.annotations(null, null),
                items,
                List.of(LandingPage.Description.DC),
                contents);
    }

    /** @param files those that it offers */
    LandingPage submission(Receipt receipt, List<StoredFile> files) throws IOException {
        Accepted submission = receipt.accepted();
        ListMultimap<String, String> terms = LinkedListMultimap.create();
        Map.of(
                        "title",
                        submission.publicName(),
                        "date",
                        submission.at(),
                        "format",
                        submission.framing().fileFormat(),
                        "identifier",
                        submission.iri())
                .forEach(terms::put);

        List<Link> items = files.stream()
                .map(file -> Link.of("item", ArchiveUrls.file(base, holdings.name(), file), file.mediaType()))
                .toList();
        return landing(
                holdings.name() + "/" + submission.id(),
                "Dataset",
                terms,
                catalog.annotations(submission.id(), null),
                items,
                List.of(LandingPage.Description.values()),
                files.stream()
                        .map(file -> new LandingPage.Content(
                                labelOf(file),
                                ArchiveUrls.file("", holdings.name(), file),
                                HumanFormat.size(file.size())))
                        .toList());
    }

    private static String labelOf(StoredFile file) {
        return switch (file.path().replaceFirst("/.*", "")) {
            case ArchiveLayout.WARCS -> "The archived records, as a WARC file";
            case ArchiveLayout.ORIGINALS -> "The file as it was submitted";
            case ArchiveLayout.DERIVED -> "Conversions and metadata, as a WARC file";
            default ->
                "Preservation events (" + file.name().replaceFirst(".*[0-9a-f]{24}\\W*([a-z]*).*", "$1")
                        + "), as a WARC file";
        };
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
            String path = Provenance.path(submission, step);
            if (store.exists(path)) {
                files.add(GzipCheck.copySound(holdings, path, OutputStream.nullOutputStream()));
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
        List<LandingPage.Content> contents = new ArrayList<>();
        terms.put("source", requireNonNull(record.url()));
        terms.put("date", record.instant().toString());
        try (CaptureBody body = CaptureBody.open(index, record)) {
            List<DerivedRecord> derived = body.derived(index);
            String type = ServedType.of(index, body, derived);
            terms.put(
                    "title",
                    new DerivedRecordReader(holdings)
                            .description(derived)
                            .path("title")
                            .asText(record.url()));
            terms.put("format", type);
            items.add(Link.of("item", base + memento.path(), type));
            contents.add(new LandingPage.Content(
                    "View the capture", memento.viewPath(false), "with its links leading into the archive"));
            contents.add(new LandingPage.Content("The capture as it was crawled", memento.path(), type));
            for (DerivedRecord conversion : Iterables.filter(derived, DerivedRecord::isConversion)) {
                items.add(Link.of("item", base + DerivedRecordReader.path(conversion), conversion.contentType()));
                contents.add(new LandingPage.Content(
                        TemplateFormat.conversion(conversion), DerivedRecordReader.path(conversion), ""));
            }
        } catch (CaptureBody.IncompleteException lacksBody) {
            // It can be cited all the same, and a later file may bring its body.
            terms.put("title", record.url());
        }
        contents.add(new LandingPage.Content(
                "Details",
                TemplateFormat.capture(record),
                items.isEmpty()
                        ? "the collection has this capture's record, but not its content"
                        : "how it was crawled and stored"));
        return landing(
                holdings.name() + "/" + record.submission() + "/" + ordinal,
                "WebPage",
                terms,
                catalog.annotations(record.submission(), ordinal),
                items,
                List.of(LandingPage.Description.DC),
                contents);
    }

    /** The collection's licence holds for all in it, and its creators for what names none. */
    private LandingPage landing(
            String id,
            String kind,
            ListMultimap<String, String> terms,
            List<Annotation> own,
            List<Link> items,
            List<LandingPage.Description> descriptions,
            List<LandingPage.Content> contents)
            throws IOException {
        String citeAs = ArchiveUrls.citeAs(base, identifierPattern, id);
        terms.put("identifier", citeAs);
        own.forEach(one -> one.terms().forEach(terms::putAll));
        if (!terms.containsKey("creator")) {
            catalog.annotations(null, null)
                    .forEach(one -> terms.putAll("creator", one.terms().getOrDefault("creator", List.of())));
        }
        Optional.ofNullable(holdings.rules().settings().licence()).ifPresent(licence -> terms.put("license", licence));
        return new LandingPage(
                base, id, citeAs, kind, new TreeMap<>(Multimaps.asMap(terms)), items, descriptions, contents);
    }
}
