package org.warcline.warc.revisit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/**
 * What turns a revisit of ours back into the record that it replaced.
 *
 * @param removed the fields that the revisit lacks, by their place in the old header, one character for each byte
 * @param added how many fields at the end of the revisit's header are new
 */
public record Undo(
        SortedMap<Integer, String> removed,
        int added,
        @Nullable ChunkLayout chunks) {
    public Skeleton apply(WarcRecord revisit) throws IOException {
        List<Header.Field> present = revisit.header().fields();
        List<String> fields = new ArrayList<>();
        for (int i = 0; i < present.size() - added; i++) {
            fields.add(present.get(i).raw());
        }
        removed.forEach((place, raw) -> fields.add(Math.min(place, fields.size()), raw));
        return new Skeleton(
                new Header(revisit.header().textWith(fields)), revisit.block().toLatin1(), chunks);
    }
}
