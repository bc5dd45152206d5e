package org.warcline.index.search.text;

import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Asks the text index about what has been committed. Documents are given by their sources. */
public interface TextReader {
    /** A word in the title counts so many times. */
    float TITLE_WEIGHT = 3;

    /** @param id that of its document */
    record Ranked(String id, String source) {}

    record Page(long total, List<Ranked> payloads) {}

    /** A page of the payloads that meet a condition, the best match for some phrases first. */
    Page rank(Condition payloads, List<String> phrases, int offset, int limit) throws IOException;

    /** For each of some payloads, the earliest of its captures that meet a condition. */
    ListMultimap<String, String> earliest(Condition captures, List<String> payloads, int limit) throws IOException;

    /** The commonest values of a field among some documents, with how many have each. */
    Map<String, Long> countDocuments(Condition documents, SearchField field, int limit) throws IOException;

    /** For each of some values, how many payloads have a capture with it that meets a condition. */
    Map<String, Long> countPayloads(Condition captures, SearchField field, Set<String> values) throws IOException;

    interface SourceConsumer {
        void accept(String source) throws IOException;
    }

    /** All documents that meet a condition, however many they are. */
    void each(Condition documents, SourceConsumer consumer) throws IOException;
}
