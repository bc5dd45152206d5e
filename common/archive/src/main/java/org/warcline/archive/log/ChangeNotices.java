package org.warcline.archive.log;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Carries word of changes between the processes that share an archive, so that they need not poll it. A notice only
 * says where to look: the stored files stay the truth. No method throws, and those that send do not fail their caller.
 */
public interface ChangeNotices {
    /** For a process that is told nothing, and so has to look for itself. */
    ChangeNotices NONE = new ChangeNotices() {
        private final AtomicLong asked = new AtomicLong();

        @Override
        public long version(String collection) {
            return asked.incrementAndGet();
        }
    };

    /** In {@link #version}, it stands for the list of collections. */
    String COLLECTIONS = "";

    /** What the notices say of a collection's rules. */
    enum RuleState {
        CHANGED,
        UNCHANGED,
        /** Notices may have been missed, or a change has been announced and may be stored at any moment. */
        UNKNOWN
    }

    /**
     * Says that what readers may be given is about to change, or just has. It waits briefly until that is known, and
     * returns whether it is.
     */
    default boolean announceRules(String collection) {
        return false;
    }

    default void entryStored(String collection, long number, boolean changesRules) {}

    /** Says that something has changed which the log does not record, such as a submission's rounds of derivation. */
    default void workChanged(String collection, @Nullable String submission) {}

    /** @param nanoTime as {@link System#nanoTime} gave it */
    default RuleState rulesSince(String collection, long nanoTime) {
        return RuleState.UNKNOWN;
    }

    /** The last entry of which there has been word, or 0 if that cannot be trusted to be the last, or nearly. */
    default long lastEntry(String collection) {
        return 0;
    }

    /** A number that differs from the last answer whenever the collection may have changed since. */
    long version(String collection);
}
