package org.warcline.archive.annotation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.archive.Holdings;
import org.warcline.archive.Warcinfo;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Step;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcRecord;

/** A collection's annotations: files of metadata records in derived/, which count once the log has them. */
public record Annotations(Holdings holdings) {
    /** Holds a mark for each file that may be stored and not logged yet. */
    private static final String UNFINISHED = "local/annotating";

    private static final Pattern NAME = Pattern.compile("annotations-(\\d{12})-[0-9a-f]{32}\\.warc\\.gz");

    /** In the order in which they were made. */
    public List<Annotation> all() throws IOException {
        List<Annotation> all = new ArrayList<>();
        for (LogEntry entry : holdings.log().ofKind(LogEntry.ANNOTATIONS)) {
            all.addAll(of(entry));
        }
        return all;
    }

    /** Those of one log entry. */
    public List<Annotation> of(LogEntry entry) throws IOException {
        List<Annotation> all = new ArrayList<>();
        try (MemberFile file = new MemberFile(holdings, entry.added().get(0).path())) {
            for (WarcRecord record; (record = file.next()) != null; ) {
                if (record.type().equals("metadata")) {
                    all.add(Annotation.fromJsonLd(
                            record.block().toArray(),
                            requireNonNull(record.header().first("warc-date"))));
                }
            }
        }
        return all;
    }

    /** Stores, all or none, those that say something new, and returns them. */
    public List<Annotation> append(List<Annotation> offered) throws IOException {
        for (String name : unfinished()) {
            finish(name);
        }
        Set<List<Object>> said = new HashSet<>();
        all().forEach(known -> said.add(List.of(known.about(), known.terms())));
        List<Annotation> added = offered.stream()
                .filter(one -> said.add(List.of(one.about(), one.terms())))
                .toList();
        if (!added.isEmpty()) {
            String name = String.format(
                    Locale.ROOT,
                    "annotations-%012d-%s.warc.gz",
                    holdings.log().last(),
                    UUID.randomUUID().toString().replace("-", ""));
            try (Draft draft = holdings.store().draft()) {
                write(name, added, draft);
                holdings.store().put(UNFINISHED + "/" + name, new byte[0]);
                holdings.store().publish(draft, "derived/" + name);
            }
            finish(name);
        }
        return added;
    }

    /** The names of the files whose writers are at work, or died at it. */
    public List<String> unfinished() throws IOException {
        return holdings.store().list(UNFINISHED);
    }

    private void finish(String name) throws IOException {
        Store store = holdings.store();
        Matcher logFrom = NAME.matcher(name);
        if (logFrom.matches() && store.exists("derived/" + name)) {
            Step step = new Step(store, holdings.log(), name, Long.parseLong(logFrom.group(1)));
            step.include(store.measure("derived/" + name));
            step.logAs(LogEntry.ANNOTATIONS);
            store.delete(UNFINISHED + "/" + name);
        }
    }

    private void write(String name, List<Annotation> annotations, Draft draft) throws IOException {
        try (GzipWriter out = new GzipWriter(draft, GzipWriter.NORMAL)) {
            String warcinfo = NewRecord.id(name);
            Warcinfo.of(holdings, warcinfo, name, "annotations by a curator").feed(out);
            out.endMember();
            for (int i = 0; i < annotations.size(); i++) {
                Annotation annotation = annotations.get(i);
                About about = annotation.about();
                // A submission and a collection are no records. The warcinfo, which names the collection, stands in.
                new NewRecord("metadata", NewRecord.id(name, i), annotation.at())
                        .target(requireNonNullElse(about.url(), about.iri()))
                        .with("WARC-Warcinfo-ID", warcinfo)
                        .with("WARC-Refers-To", about.ordinal() == null ? warcinfo : "<" + about.iri() + ">")
                        .block("application/ld+json", Bytes.of(annotation.toJsonLd()))
                        .feed(out);
                out.endMember();
            }
        }
    }
}
