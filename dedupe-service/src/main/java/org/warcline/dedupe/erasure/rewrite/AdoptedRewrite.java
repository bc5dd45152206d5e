package org.warcline.dedupe.erasure.rewrite;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.FileMapWriter;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Draft;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/**
 * Makes the next generation of a copy that is put together from an adopted file. That file cannot be changed, so the new
 * map leaves out what is erased, and holds the few records that were edited itself.
 *
 * @param file the new generation, which is not stored
 */
record AdoptedRewrite(Holdings holdings, Archived before, Places places, Draft file) {

    /** Where each run of the new generation comes from. */
    static final class Places {
        private record Run(boolean isEdited, long offset, long length) {}

        private final List<Run> runs = new ArrayList<>();

        void add(Row old, Row stored, boolean isEdited) {
            Run run = isEdited
                    ? new Run(true, stored.offset(), stored.length())
                    : new Run(false, old.offset(), old.length());
            Run last = Iterables.getLast(runs, null);
            if (last != null && last.isEdited == isEdited && last.offset + last.length == run.offset) {
                runs.set(runs.size() - 1, new Run(isEdited, last.offset, last.length + run.length));
            } else if (run.length > 0) {
                runs.add(run);
            }
        }
    }

    boolean publish(String path) throws IOException {
        return holdings.adopted().withMap(before.file().path(), old -> {
            try (FileMapWriter writer = new FileMapWriter(old.head().source(), old.checksums(), holdings.scratch());
                    RandomAccessInput written = RandomAccessInput.open(file.file())) {
                Bytes edited = Bytes.of(written);
                for (Places.Run run : places.runs) {
                    if (run.isEdited) {
                        writer.keep(edited.slice(run.offset, run.offset + run.length));
                    } else {
                        writer.copyFrom(old, run.offset, run.length);
                    }
                }
                return holdings.adopted().publish(writer.finish(), path);
            }
        });
    }
}
