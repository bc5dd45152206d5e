package org.warcline.archive.restore;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.facts.Content;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.http.ContentType;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Skeleton;

/**
 * Brings the facts in the record table of release 0.1.0 up to date, by reading the heads of its records and all of the few
 * that are odd. The table itself stays as it is.
 */
public final class FactsUpdater implements Closeable {

    private final Closer closer = Closer.create();
    private final boolean isNeeded;
    private final SubmittedRecords records;
    private final RecordReader reader;
    private final Spool spool;

    public FactsUpdater(Holdings holdings, Accepted submission, Archived copy) {
        this.isNeeded = submission.mayHaveOutdatedFacts();
        this.records = closer.register(new SubmittedRecords(holdings, copy));
        this.reader = closer.register(new RecordReader(holdings.scratch()));
        this.spool = closer.register(new Spool(holdings.scratch()));
    }

    /** A record that is damaged keeps its old facts, so that it stays in the index. Verify reports it. */
    public Row update(Row row) throws IOException {
        try {
            return isNeeded && row.facts().capture() != null && mayDiffer(row)
                    ? row.with(row.facts().after(inspect(row)))
                    : row;
        } catch (IOException e) {
            if (!Failures.isDamage(e)) {
                throw e;
            }

            return row;
        }
    }

    private boolean mayDiffer(Row row) throws IOException {
        Content content = row.facts().content();
        if (content == null || row.findings() != null || !content.mayBeRevisit()) {
            return true;
        }
        if (!row.facts().type().equals("response")) {
            return false;
        }
        Bytes member = records.stored(row);
        Header http = new Header(
                row.revisit() == null
                        ? Skeleton.ofHeads(reader.start(member, content.bodyStart()))
                                .httpHead()
                        : reader.read(member).block().toLatin1());
        ContentType type = ContentType.of(http);
        return type == null
                || !type.type().equals(requireNonNull(row.facts().capture()).mime())
                || !Response.isOrdinary(http, content.framing().equals(Content.CHUNKED), content.size());
    }

    private Facts inspect(Row row) throws IOException {
        if (row.revisit() == null) {
            return Inspector.factsOf(reader.read(records.stored(row)));
        }
        spool.clear();
        records.rebuild(row).content().feed(spool);
        return Inspector.factsOf(WarcRecord.parse(spool.bytes()));
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
