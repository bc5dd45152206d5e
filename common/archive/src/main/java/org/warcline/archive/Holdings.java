package org.warcline.archive;

import java.io.IOException;
import org.warcline.archive.copy.Copies;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Scratch;

/** The stored files of one collection. Paths in its store are relative to the collection's folder. */
public final class Holdings {
    private final String name;
    private final Store store;
    private final Scratch scratch;
    private final Log log;

    Holdings(String name, Store store, Scratch scratch) {
        this.name = name;
        this.store = store;
        this.scratch = scratch;
        this.log = new Log(store);
    }

    public String name() {
        return name;
    }

    public Store store() {
        return store;
    }

    public Scratch scratch() {
        return scratch;
    }

    public Log log() {
        return log;
    }

    public Receipts receipts() {
        return new Receipts(store);
    }

    public Copies copies() {
        return new Copies(this);
    }

    public boolean exists() throws IOException {
        return store.exists("receipts") || store.exists("log");
    }

    /** Begins a step of the work on a submission, or begins it again. */
    public Step step(Accepted submission, String name) throws IOException {
        return new Step(store, log, submission.id() + " " + name, submission.logFrom());
    }
}
