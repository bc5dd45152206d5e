package org.warcline.archive.verify;

/** Is told how far a verification has come. */
@FunctionalInterface
public interface VerifyProgress {
    VerifyProgress NONE = (what, done) -> {};

    /** @param what such as "log entries read" */
    void at(String what, long done);
}
