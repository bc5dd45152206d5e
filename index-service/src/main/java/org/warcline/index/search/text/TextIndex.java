package org.warcline.index.search.text;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/**
 * A full-text index, in Lucene or in Solr. Its methods report every failure as a {@code LogListener.TargetException}.
 */
public interface TextIndex extends Closeable {
    interface Search<T> {
        T in(TextReader reader) throws IOException;
    }

    void add(SearchDocument document) throws IOException;

    /** Adds the document of a revisit in place of the one that it had while it lacked its original. */
    default void addResolved(SearchDocument revisit) throws IOException {
        add(revisit);
    }

    /** Removes the documents whose IDs begin so, from the next commit on. */
    void remove(String idStart) throws IOException;

    /** Makes all that was added durable and visible, together with a checkpoint in a collection's log. */
    void commit(String collection, String checkpoint) throws IOException;

    /** Whether other replicas read its checkpoints. */
    boolean isShared();

    Optional<String> checkpoint(String collection) throws IOException;

    /** Removes what other runs added to a collection, from the next commit on. */
    void removeOtherRuns(String collection, String keptRun) throws IOException;

    <T> T read(Search<T> search) throws IOException;

    /** Whether it refuses all work until {@link #recover} is called. */
    default boolean hasFailed() {
        return false;
    }

    /** Drops what was not committed, and everything if it is damaged. The caller then begins again at the checkpoints. */
    default void recover() throws IOException {}

    /** Reads all that it stores, and fails if any of it is damaged. */
    default void verify() throws IOException {}
}
