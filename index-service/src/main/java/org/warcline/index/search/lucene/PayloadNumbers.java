package org.warcline.index.search.lucene;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.OrdinalMap;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.util.packed.PackedInts;

/** Numbers the payloads across all segments of one reader. That takes a pass over them all, so it is done when needed, and once. */
final class PayloadNumbers {
    private final Cache<IndexReader, OrdinalMap> byReader =
            CacheBuilder.newBuilder().weakKeys().maximumSize(1).build();

    synchronized OrdinalMap of(IndexReader reader) throws IOException {
        OrdinalMap numbers = byReader.getIfPresent(reader);
        if (numbers == null) {
            List<SortedDocValues> segments = new ArrayList<>();
            for (LeafReaderContext segment : reader.leaves()) {
                segments.add(DocValues.getSorted(segment.reader(), LuceneDocuments.PAYLOAD));
            }
            numbers = OrdinalMap.build(null, segments.toArray(SortedDocValues[]::new), PackedInts.DEFAULT);
            byReader.put(reader, numbers);
        }
        return numbers;
    }
}
