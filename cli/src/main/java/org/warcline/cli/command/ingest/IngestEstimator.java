package org.warcline.cli.command.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.terminal.ProgressBar;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;
import org.warcline.dedupe.originals.OriginalSelector;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.facts.Content;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Severity;
import org.warcline.warc.framing.Framed;
import org.warcline.warc.framing.Framer;
import org.warcline.warc.framing.FramingListener;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Digest;
import org.warcline.warc.revisit.Revisit;
import org.warcline.warc.revisit.Skeleton;

/**
 * Works out what an ingest would store, and stores nothing. It reads each file here, and asks the index about its
 * payloads.
 */
final class IngestEstimator implements FramingListener {
    private static final int ASKED_AT_ONCE = 500;

    /**
     * @param needed what warcs/ and originals/ would grow by
     * @param inCustody what incoming/ needs for a while besides, for the largest file
     */
    record Estimate(
            long files,
            long known,
            long received,
            long records,
            long duplicates,
            long needed,
            long saved,
            long inCustody,
            long damage,
            List<String> refused) {
        void print(Terminal terminal) throws IOException {
            SummaryPrinter report = new SummaryPrinter(terminal);
            terminal.line("This would ingest %s of %s. Nothing was stored."
                    .formatted(HumanFormat.count(files, "file"), HumanFormat.size(received)));
            report.row(
                    "Records",
                    HumanFormat.number(records)
                            + (damage == 0 ? "" : ", and " + HumanFormat.count(damage, "damaged place")));
            report.row("Duplicates", HumanFormat.number(duplicates) + ", saving about " + HumanFormat.size(saved));
            report.row(
                    "Needed",
                    "about %s before derivation, and %s more while the largest file is in custody"
                            .formatted(HumanFormat.size(needed), HumanFormat.size(inCustody)));
            if (known > 0) {
                report.row("Known", HumanFormat.count(known, "file") + " that the collection has already");
            }
        }
    }

    private record Candidate(String sha256, long saving) {}

    private final @Nullable CollectionClient collection;
    private final OriginalSelector selector;
    private final Scratch scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")));
    private final GzipWriter measure = new GzipWriter((bytes, offset, length) -> {}, GzipWriter.NORMAL);
    private final Inspector inspector = new Inspector();
    private final List<Candidate> unasked = new ArrayList<>();
    private final Set<String> files = new HashSet<>();

    /** Its size is fixed, and it takes one new payload in 10,000 for a duplicate. */
    private final BloomFilter<CharSequence> seen;

    private long records;
    private long duplicates;
    private long whole;
    private long saved;
    private long damage;

    /** @param collection null if it does not exist yet */
    IngestEstimator(@Nullable CollectionClient collection, long minPayloadSize, long bytes) {
        this.collection = collection;
        this.selector = new OriginalSelector(minPayloadSize);
        this.seen = BloomFilter.create(Funnels.stringFunnel(UTF_8), Math.min(40_000_000, bytes / 500 + 1000), 1e-4);
    }

    Estimate of(IngestFiles ingestFiles, ProgressBar progress) throws IOException {
        List<Long> sizes = new ArrayList<>();
        List<String> refused = new ArrayList<>(ingestFiles.refused());
        long known = 0;
        for (IngestFiles.Item item : ingestFiles.items()) {
            progress.show("reading", sizes.size() + 1, ingestFiles.items().size());
            try {
                if (read(item)) {
                    sizes.add(item.size());
                } else {
                    known++;
                }
            } catch (RefusedException e) {
                refused.add(item.input().path() + ": " + e.getMessage());
            }
            progress.advance(item.size());
        }
        ask();
        measure.close();
        LongSummaryStatistics received =
                sizes.stream().mapToLong(Long::longValue).summaryStatistics();
        return new Estimate(
                sizes.size(),
                known,
                received.getSum(),
                records,
                duplicates,
                whole - saved,
                saved,
                Math.max(0, received.getMax()),
                damage,
                refused);
    }

    /** Returns false if the collection has the file. */
    private boolean read(IngestFiles.Item item) throws IOException {
        boolean isLocal = !S3Endpoint.isLocation(item.input().path());
        Path file = isLocal ? Path.of(item.input().path()) : scratch.newPath();
        try {
            if (!isLocal) {
                try (RandomAccessInput object = item.input().content().open()) {
                    Files.copy(Bytes.of(object).stream(), file);
                }
            }
            Digest.require(item.checksum(), file);
            String id = Digest.of(Digest.SHA_256, file).hex();
            if (!files.add(id) || (collection != null && collection.find(id).isPresent())) {
                return false;
            }
            boolean reversible =
                    new Framer(id, scratch, Long.MAX_VALUE, this).frame(file).reversible();
            whole += reversible ? 0 : item.size();
            return true;
        } finally {
            if (!isLocal) {
                Files.deleteIfExists(file);
            }
        }
    }

    @Override
    public void record(Framed framed) throws IOException {
        Facts facts = inspector.inspect(framed).facts();

        long size = framed.isMember()
                ? framed.span().length()
                : measure.member(framed.record()).length();
        records++;
        whole += size;
        Content content = facts.content();
        if (content == null
                || !content.mayBeRevisit()
                || !content.mayBeOriginal()
                || !selector.deduplicates(content.size())) {
            return;
        }
        measure.write(Revisit.of(
                        Skeleton.of(framed.record(), Payload.of(framed.record()))
                                .orElseThrow(),
                        facts.referent())
                .bytes());
        Candidate candidate =
                new Candidate(content.sha256(), size - measure.endMember().length());
        if (!seen.put(content.dedupeKey())) {
            count(candidate);
        } else if (unasked.add(candidate) && unasked.size() == ASKED_AT_ONCE) {
            ask();
        }
    }

    private void ask() throws IOException {
        Set<String> held = collection == null
                ? Set.of()
                : collection.storedPayloads(
                        unasked.stream().map(Candidate::sha256).toList());
        unasked.stream().filter(candidate -> held.contains(candidate.sha256)).forEach(this::count);
        unasked.clear();
    }

    private void count(Candidate duplicate) {
        duplicates++;
        saved += duplicate.saving;
    }

    @Override
    public void finding(Finding finding) {
        damage += finding.severity() == Severity.DAMAGE ? 1 : 0;
    }
}
