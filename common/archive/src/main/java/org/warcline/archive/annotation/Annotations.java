package org.warcline.archive.annotation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.warcline.archive.Holdings;
import org.warcline.archive.Warcinfo;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Step;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcRecord;

/** A collection's annotations: files of metadata records in derived/, which count once the log has them. */
public record Annotations(Holdings holdings) {
    /** Holds a mark for each file that may be stored and not logged yet. */
    private static final String UNFINISHED = ArchiveLayout.UNFINISHED_ANNOTATIONS;

    private static final Pattern NAME = Pattern.compile("annotations-(\\d{12})-[0-9a-f]{32}\\.warc\\.gz");

    /** In the order in which they were made. */
    public List<Annotation> all() throws IOException {
        List<Annotation> all = new ArrayList<>();
        for (LogEntry entry : entries()) {
            all.addAll(in(entry.added().get(0).path()));
        }
        all.sort(Comparator.comparing(Annotation::at));
        return all;
    }

    /** Takes annotations, one at a time. */
    public interface Visitor {
        void visit(Annotation annotation) throws IOException;
    }

    /** Shows them all without holding them. They come file by file, in the order in which those were begun. */
    public void forEach(Visitor visitor) throws IOException {
        // A file that an erasure has written again has a later entry than its annotations.
        ListMultimap<String, String> byFirstTime =
                MultimapBuilder.treeKeys().arrayListValues().build();
        for (LogEntry entry : entries()) {
            String path = entry.added().get(0).path();
            read(path, 1, first -> byFirstTime.put(first.at(), path));
        }
        for (String path : byFirstTime.values()) {
            read(path, Long.MAX_VALUE, visitor);
        }
    }

    /** Those whose files an erasure has not replaced. */
    public List<LogEntry> entries() throws IOException {
        List<LogEntry> entries = holdings.log().ofKind(LogEntry.ANNOTATIONS);
        Set<StoredFile> replaced =
                entries.stream().flatMap(entry -> entry.removed().stream()).collect(Collectors.toSet());
        return entries.stream()
                .filter(entry -> !replaced.contains(entry.added().get(0)))
                .toList();
    }

    /**
     * Writes each file that has any of some annotations again without them. It can be run again for the same erasure.
     */
    public void remove(Predicate<About> erased, long erasure) throws IOException {
        for (LogEntry entry : entries()) {
            StoredFile old = entry.added().get(0);
            List<Annotation> all = in(old.path());
            List<Annotation> kept = all.stream()
                    .filter(annotation -> !erased.test(annotation.about()))
                    .toList();
            if (kept.size() < all.size()) {
                String name = name(erasure, old.sha256().substring(0, 32));
                Step step = new Step(holdings.store(), holdings.log(), name, erasure);
                try (Draft draft = holdings.store().draft()) {
                    write(name, kept, draft);
                    step.publish(draft, ArchiveLayout.path(ArchiveLayout.DERIVED, name));
                }
                step.logAs(LogEntry.ANNOTATIONS, List.of(old));
            }
        }
        // A try that was killed may have logged a removal and not made it.
        for (LogEntry entry : holdings.log().ofKind(LogEntry.ANNOTATIONS)) {
            for (StoredFile replaced : entry.removed()) {
                new Removals(holdings.store()).remove(replaced.path());
            }
        }
    }

    private static String name(long logFrom, String unique) {
        return String.format(Locale.ROOT, "annotations-%012d-%s.warc.gz", logFrom, unique);
    }

    /** Those of one file. */
    public List<Annotation> in(String path) throws IOException {
        List<Annotation> all = new ArrayList<>();
        read(path, Long.MAX_VALUE, all::add);
        return all;
    }

    private void read(String path, long most, Visitor visitor) throws IOException {
        try (MemberFile file = new MemberFile(holdings, path)) {
            long left = most;
            for (WarcRecord record; left > 0 && (record = file.next()) != null; ) {
                if (record.type().equals("metadata")) {
                    left--;
                    visitor.visit(Annotation.fromJsonLd(
                            record.block().toArray(),
                            requireNonNull(record.header().first("warc-date"))));
                }
            }
        }
    }

    /** Stores, all or none, those that say something new, and returns them. */
    public List<Annotation> append(List<Annotation> offered) throws IOException {
        finishUnfinished();
        return append(offered, all());
    }

    /** Logs the files whose writers died between storing and logging them. */
    public void finishUnfinished() throws IOException {
        for (String name : unfinished()) {
            finish(name);
        }
    }

    /** The same as {@link #append(List)}, for a caller that has looked up what is stored about the same subjects. */
    public List<Annotation> append(List<Annotation> offered, List<Annotation> stored) throws IOException {
        Set<List<Object>> said = new HashSet<>();
        stored.forEach(known -> said.add(List.of(known.about(), known.terms())));
        List<Annotation> added = offered.stream()
                .filter(one -> said.add(List.of(one.about(), one.terms())))
                .toList();
        if (!added.isEmpty()) {
            String name =
                    name(holdings.log().last(), UUID.randomUUID().toString().replace("-", ""));
            try (Draft draft = holdings.store().draft()) {
                write(name, added, draft);
                holdings.store().put(UNFINISHED + "/" + name, new byte[0]);
                holdings.store().publish(draft, ArchiveLayout.path(ArchiveLayout.DERIVED, name));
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
        if (logFrom.matches() && store.exists(ArchiveLayout.path(ArchiveLayout.DERIVED, name))) {
            Step step = new Step(store, holdings.log(), name, Long.parseLong(logFrom.group(1)));
            step.include(store.measure(ArchiveLayout.path(ArchiveLayout.DERIVED, name)));
            step.logAs(LogEntry.ANNOTATIONS, List.of());
            store.delete(UNFINISHED + "/" + name);
        }
    }

    private void write(String name, List<Annotation> annotations, Draft draft) throws IOException {
        try (GzipWriter out = new GzipWriter(draft, GzipWriter.NORMAL)) {
            String warcinfo = NewRecord.id(name);
            out.member(Warcinfo.of(holdings, warcinfo, name, "annotations by a curator"));
            for (int i = 0; i < annotations.size(); i++) {
                Annotation annotation = annotations.get(i);
                About about = annotation.about();
                // A submission and a collection are no records. The warcinfo, which names the collection, stands in.
                out.member(new NewRecord("metadata", NewRecord.id(name, i), annotation.at())
                        .target(requireNonNullElse(about.url(), about.iri()))
                        .with("WARC-Warcinfo-ID", warcinfo)
                        .with("WARC-Refers-To", about.ordinal() == null ? warcinfo : "<" + about.iri() + ">")
                        .block("application/ld+json", Bytes.of(annotation.toJsonLd())));
            }
        }
    }
}
