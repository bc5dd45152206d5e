package org.warcline.archive.restore;

import java.io.Closeable;
import java.io.IOException;
import java.security.MessageDigest;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.ComparingSink;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.framing.RecordRanges;
import org.warcline.warc.recipe.MemberRecipe;
import org.warcline.warc.record.Digest;

/** Writes down what an archive copy lacks of the submitted file's bytes. Each recipe is proven before it is written. */
public final class RecipeMaker implements Closeable {
    private final Holdings holdings;
    private final RecipeWriter out;
    private final Spool recipe;

    public RecipeMaker(Holdings holdings, RecipeWriter out) {
        this.holdings = holdings;
        this.out = out;
        this.recipe = new Spool(holdings.scratch(), 1 << 20);
    }

    /**
     * Adds the entries for a whole file.
     *
     * @return false if its records do not each have bytes of their own. The entries are then of no use
     */
    public boolean addAll(Accepted submission, Archived copy, Bytes submitted) throws IOException {
        try (SubmittedRecords records = new SubmittedRecords(holdings, copy)) {
            return addAll(submission, copy, submitted, records);
        }
    }

    /** The same for a caller that has the copy's records open. */
    public boolean addAll(Accepted submission, Archived copy, Bytes submitted, SubmittedRecords records)
            throws IOException {
        RecordRanges ranges = new RecordRanges(submitted);
        MessageDigest digest = Digest.start(Digest.SHA_256);
        long reached = 0;
        try (RecordTable table = RecordTable.recent(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                RecordRanges.Range range = ranges.next(row.source());
                if (range == null) {
                    return false;
                }
                submitted.slice(reached, range.end()).feed(digest::update);
                addBefore(row.ordinal(), submitted.slice(reached, range.start()));
                add(row, range.in(submitted), range.isCompressed(), records);
                reached = range.end();
            }
        }
        submitted.from(reached).feed(digest::update);
        addBefore(copy.records(), submitted.from(reached));
        if (!Digest.of(digest).hex().equals(submission.id())) {
            throw new IOException(
                    "%s has changed since it was accepted. Check the disk, then submit the file again"
                            .formatted(holdings.store()
                                    .describe(submission.inCustody().submitted())),
                    new UndecodableException("it does not have its SHA-256"));
        }
        return true;
    }

    private void addBefore(long ordinal, Bytes between) throws IOException {
        if (between.size() > 0) {
            out.add(RecipeKind.BEFORE, ordinal, between);
        }
    }

    private void add(Row row, Bytes submitted, boolean isCompressed, SubmittedRecords records) throws IOException {
        if (!isCompressed) {
            ComparingSink comparison = new ComparingSink(submitted);
            records.rebuild(row).content().feed(comparison);
            out.add(
                    comparison.isEqual() ? RecipeKind.PLAIN : RecipeKind.VERBATIM,
                    row.ordinal(),
                    comparison.isEqual() ? submitted.slice(0, 0) : submitted);
        } else if (row.was() != null) {
            // The stored record has another head, and perhaps a payload, so it is no guide.
            out.add(RecipeKind.VERBATIM, row.ordinal(), submitted);
        } else if (!SubmittedRecords.isUnchanged(row)
                || row.length() != submitted.size()
                || !row.checksum().equals(submitted.checksum())) {
            addMember(row.ordinal(), submitted, records.rebuild(row));
        }
    }

    /** Adds the entry for one gzip member: its recipe, or the member itself where that would save nothing. */
    public void addMember(long ordinal, Bytes member, SubmittedRecords.Rebuilt record) throws IOException {
        recipe.clear();
        if (MemberRecipe.make(member, record.content(), record.guide(), record.alignment(), recipe)
                && recipe.size() < member.size()) {
            out.add(RecipeKind.ENCODED, ordinal, recipe.bytes());
        } else {
            out.add(RecipeKind.VERBATIM, ordinal, member);
        }
    }

    @Override
    public void close() throws IOException {
        recipe.close();
    }
}
