package org.warcline.archive.provenance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.SuppliedChecksum;
import org.warcline.archive.store.Draft;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;
import org.xml.sax.SAXException;

/** Writes PREMIS events as metadata records, and reads them back. */
public final class Provenance {
    private static final String ERASURE = "erase-";

    private Provenance() {}

    /** Those of one step of a submission, in provenance/. */
    public static void record(
            Holdings holdings, Step step, Accepted submission, String stepName, List<PremisEvent> events)
            throws IOException {
        try (Draft draft = holdings.store().draft()) {
            write(
                    draft,
                    events,
                    number -> NewRecord.id(holdings.name(), submission.id(), stepName, number),
                    PremisObject.of(submission));
            step.publish(draft, path(submission, stepName));
        }
    }

    /** Those that concern only this copy of the archive, in local/. Each names its source. */
    public static void recordLocally(Holdings holdings, String path, List<PremisEvent> events) throws IOException {
        try (Draft draft = holdings.store().draft()) {
            write(draft, events, number -> NewRecord.id(UUID.randomUUID()), null);
            holdings.store().publish(draft, path);
        }
    }

    private static void write(
            Draft draft, List<PremisEvent> events, IntFunction<String> ids, @Nullable PremisObject usualSource)
            throws IOException {
        String at = WarcDate.now();
        try (GzipWriter members = new GzipWriter(draft, GzipWriter.NORMAL)) {
            for (int i = 0; i < events.size(); i++) {
                String id = ids.apply(i);
                PremisObject source = requireNonNull(
                        events.get(i).source() != null ? events.get(i).source() : usualSource);
                String xml = PremisXml.of(events.get(i), id.substring(1, id.length() - 1), at, source);
                members.member(new NewRecord("metadata", id, at)
                        .target(source.scheme().equals("URI") ? source.id() : "urn:sha256:" + source.sha256())
                        .block("application/xml", Bytes.of(xml.getBytes(UTF_8))));
            }
        }
    }

    public static String path(Accepted submission, String stepName) {
        return path(submission.stem(), stepName);
    }

    public static String path(String stem, String stepName) {
        return ArchiveLayout.PROVENANCE + "/" + stem + "-" + stepName + ".warc.gz";
    }

    public static String erasureStep(int generation) {
        return ERASURE + generation;
    }

    /** Those that a submission may have had, but for derivation. */
    public static List<String> steps(Receipt receipt) {
        int generations = receipt.archived() == null ? 0 : receipt.archived().generation();
        return Streams.concat(
                        Stream.of("ingest", "dedupe"),
                        IntStream.rangeClosed(2, generations).mapToObj(Provenance::erasureStep),
                        Stream.ofNullable(receipt.checksums())
                                .flatMap(List::stream)
                                .map(SuppliedChecksum::step))
                .toList();
    }

    /** None if the step has no file. */
    static List<Document> read(Holdings holdings, Accepted submission, String step) throws IOException {
        List<Document> documents = read(holdings, path(submission, step));
        documents.forEach(event -> correctFormat(event, submission));
        return documents;
    }

    /** Release 0.1.0 gave a package the format of its first record, and stored events never change. */
    private static void correctFormat(Document event, Accepted submission) {
        // An event's source is its first object.
        if (PremisElements.texts(event, "objectIdentifierValue").indexOf(submission.iri()) == 0) {
            PremisElements.named(event, "formatName").stream()
                    .findFirst()
                    .ifPresent(name -> name.setTextContent(submission.framing().fileFormat()));
        }
    }

    /** The same, as an asker with no token may have them. */
    static List<Document> readPublic(Holdings holdings, Accepted submission, String step) throws IOException {
        List<Document> documents = read(holdings, submission, step);
        if (step.startsWith(ERASURE)) {
            documents.forEach(ErasureEvents::anonymize);
        }
        return documents;
    }

    /** The names and URLs under which the objects of a file's events came. */
    public static List<String> originalNames(Holdings holdings, String path) throws IOException {
        return read(holdings, path).stream()
                .flatMap(document -> PremisElements.texts(document, "originalName").stream())
                .toList();
    }

    /** Whether any event in a file has the outcome "fail". */
    public static boolean hasFailure(Holdings holdings, String path) throws IOException {
        return read(holdings, path).stream()
                .map(document -> document.getElementsByTagName("eventOutcome").item(0))
                .anyMatch(outcome -> outcome != null && outcome.getTextContent().equals("fail"));
    }

    private static List<Document> read(Holdings holdings, String path) throws IOException {
        List<Document> documents = new ArrayList<>();
        if (holdings.store().exists(path)) {
            try (MemberFile file = new MemberFile(holdings, path)) {
                DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultNSInstance();
                parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
                for (WarcRecord record; (record = file.next()) != null; ) {
                    documents.add(parsers.newDocumentBuilder().parse(record.block().stream()));
                }
            } catch (ParserConfigurationException | SAXException e) {
                throw new IOException(holdings.store().describe(path) + " cannot be read. Run verify.", e);
            }
        }
        return documents;
    }
}
