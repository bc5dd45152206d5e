package org.warcline.index.search.text;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A full-text index, in Lucene or in Solr. Its methods report every failure as a {@code LogListener.TargetException}.
 */
public interface TextIndex extends Closeable {
    /**
     * A payload's text, or an annotation.
     *
     * @param id one that is added with the ID of another takes its place
     * @param run the pass through the collection's log that added it
     * @param payload its SHA-256, or {@link #ANNOTATION}
     * @param types the media type and its family, such as {@code text/*}
     * @param source all that a hit gives back
     */
    record Text(
            String id,
            String collection,
            String run,
            String payload,
            List<String> types,
            String title,
            String body,
            String source) {}

    String ANNOTATION = "annotation";

    /**
     * @param payloads null for all
     * @param without the IDs of texts that are neither found nor counted
     */
    record TextQuery(
            SearchTerms terms,
            Set<String> collections,
            @Nullable String type,
            @Nullable Set<String> payloads,
            Set<String> without) {
        public TextQuery(
                SearchTerms terms, Set<String> collections, @Nullable String type, @Nullable Set<String> payloads) {
            this(terms, collections, type, payloads, Set.of());
        }
    }

    /** The ID of a text, from what tells it from the others of its collection. */
    static String id(String collection, String name) {
        return collection + "." + name;
    }

    /** @param sources the best first */
    record Hits(long total, List<String> sources) {}

    void add(Text text) throws IOException;

    /** Removes the texts whose IDs begin so, from the next commit on. */
    void remove(String idStart) throws IOException;

    /** Makes all that was added durable and visible, together with a checkpoint in a collection's log. */
    void commit(String collection, String checkpoint) throws IOException;

    /** Whether other replicas read its checkpoints. */
    boolean isShared();

    Optional<String> checkpoint(String collection) throws IOException;

    /** Removes what other runs added to a collection, from the next commit on. */
    void removeOtherRuns(String collection, String keptRun) throws IOException;

    /** The payloads of all the texts that match, however many they are. */
    Set<String> payloads(TextQuery textQuery) throws IOException;

    Hits find(TextQuery textQuery, int offset, int count) throws IOException;

    /** Whether it refuses all work until {@link #recover} is called. */
    default boolean hasFailed() {
        return false;
    }

    /** Drops what was not committed, and everything if it is damaged. The caller then begins again at the checkpoints. */
    default void recover() throws IOException {}

    /** Reads all that it stores, and fails if any of it is damaged. */
    default void verify() throws IOException {}
}
