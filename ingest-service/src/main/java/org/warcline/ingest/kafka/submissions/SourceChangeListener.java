package org.warcline.ingest.kafka.submissions;

/** Is told when a message on warcline.submissions says that the remote source of a collection has changed. */
public interface SourceChangeListener {
    /** Must return at once, because it runs on the consumer's thread. */
    void sourceChanged(String collection);
}
