package org.warcline.events.run;

/** Why a component does not get on with its work, so that nobody should wait for it. */
public record ComponentFailure(Kind kind, String cause) {
    /** What is held up. */
    public enum Kind {
        /** Everything. */
        PIPELINE,
        /** Everything, because a log that Kafka stores is damaged. */
        KAFKA_LOG,
        DERIVATION,
        SEARCH
    }
}
