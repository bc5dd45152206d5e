package org.warcline.archive.copy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Optional;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;

/** Checks a row of a record table against the bytes of its archive file. */
public final class RowCheck {
    private RowCheck() {}

    /** What is wrong: the member is not the one that was written, or a revisit does not give back what it replaced. */
    public static Optional<String> fault(Row row, Bytes file, RecordReader reader) throws IOException {
        if (row.offset() + row.length() > file.size()) {
            return Optional.of("the file ends before the record does");
        }
        Bytes member = row.memberIn(file);
        if (!member.checksum().equals(row.checksum())) {
            return Optional.of("the record's bytes have changed");
        }
        if (row.revisit() != null) {
            String restored = row.revisit().undo().apply(reader.read(member)).checksum();
            if (!restored.equals(requireNonNull(row.facts().content()).skeleton())) {
                return Optional.of("the revisit does not give back the head that it replaced");
            }
        }
        return Optional.empty();
    }
}
