package org.warcline.dedupe.erasure.rewrite;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.restore.RecipeKind;
import org.warcline.archive.restore.RecipeMaker;
import org.warcline.archive.restore.RecipeReader;
import org.warcline.archive.restore.RecipeWriter;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.restore.SubmittedRecords;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.Row;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;

/**
 * Carries a submission's recipes over to the next generation of its archive copy. An edited record is first written as
 * it was submitted, while its old original is still there, and then gets a new entry.
 */
final class RecipeEditor implements Closeable {
    private final Closer closer = Closer.create();
    private final RecipeReader old;
    private final SubmittedRecords records;
    private final RecipeWriter out;
    private final RecipeMaker maker;
    private final Spool member;

    RecipeEditor(Holdings holdings, Released before) throws IOException {
        this.out = closer.register(new RecipeWriter(holdings.store()));
        this.old = closer.register(new RecipeReader(holdings.store(), before.recipes()));
        this.records = closer.register(new SubmittedRecords(holdings, before.copy()));
        this.maker = closer.register(new RecipeMaker(holdings, out));
        this.member = closer.register(new Spool(holdings.scratch()));
    }

    /** Writes a record to the new generation, and returns its row there. */
    Row write(Row row, Bytes stored, @Nullable RecordEdit edit, RecordEditor editor) throws IOException {
        RecipeReader.Entry entry = copyBytesBefore(row.ordinal());
        if (edit == null || (entry != null && entry.kind() == RecipeKind.PLAIN)) {
            if (entry != null) {
                copy(entry);
            }
            return editor.write(row, stored, edit);
        }
        member.clear();
        records.writeExactly(row, entry, old, member);
        Bytes submitted = member.bytes();
        // A revisit that becomes an original gets its own member back, and then needs no recipe.
        if (edit instanceof RecordEdit.Fill
                && row.revisit() != null
                && row.trailer() == null
                && editor.isOneMember(submitted)) {
            return editor.writeWhole(row, submitted);
        }
        Row edited = editor.write(row, stored, edit);
        if (edited.revisit() != null) {
            maker.addMember(row.ordinal(), submitted, records.rebuild(row, edited));
        } else {
            out.add(RecipeKind.VERBATIM, row.ordinal(), submitted);
        }
        return edited;
    }

    /** Returns the record's own entry, if it has one. */
    private RecipeReader.@Nullable Entry copyBytesBefore(long ordinal) throws IOException {
        RecipeReader.Entry entry = old.next(ordinal);
        for (; entry != null && entry.kind() == RecipeKind.BEFORE; entry = old.next(ordinal)) {
            copy(entry);
        }
        return entry;
    }

    private void copy(RecipeReader.Entry entry) throws IOException {
        try {
            out.copy(entry);
        } catch (IOException e) {
            throw old.blamed(e);
        }
    }

    /** Copies what follows the last record. */
    void finish(long count) throws IOException {
        copyBytesBefore(count);
    }

    /** Null if the new generation needs no recipes. */
    @Nullable
    StoredFile publish(Accepted submission, Archived copy) throws IOException {
        return out.publish(submission, copy);
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }

    /**
     * Makes and stores the recipes for a generation that an earlier try has stored with other edits. The receipt still
     * leads to the generation before it, which gives the submitted file.
     */
    static @Nullable StoredFile remake(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        try (Draft submitted = holdings.store().draft();
                RecipeWriter recipes = new RecipeWriter(holdings.store());
                RecipeMaker maker = new RecipeMaker(holdings, recipes)) {
            new Restorer(holdings).write(submission, submitted.asStream());
            try (RandomAccessInput file = RandomAccessInput.open(submitted.file())) {
                return maker.addAll(submission, copy, Bytes.of(file, RecordReader.WINDOW))
                        ? recipes.publish(submission, copy)
                        : null;
            }
        }
    }
}
