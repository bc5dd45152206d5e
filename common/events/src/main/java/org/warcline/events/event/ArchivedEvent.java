package org.warcline.events.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.jspecify.annotations.Nullable;

/** News of the archive. Records have a place in one partition; the marks say how far every partition has come. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(StoredRecord.class),
    @JsonSubTypes.Type(value = ArchivedEvent.RecordErased.class, name = "erased"),
    @JsonSubTypes.Type(value = ArchivedEvent.FileEnd.class, name = "end"),
    @JsonSubTypes.Type(value = ArchivedEvent.FileReleased.class, name = "released"),
    @JsonSubTypes.Type(value = ArchivedEvent.FileWithdrawn.class, name = "withdrawn"),
    @JsonSubTypes.Type(value = ArchivedEvent.ReplayStart.class, name = "replay-start"),
    @JsonSubTypes.Type(value = ArchivedEvent.ReplayEnd.class, name = "replay-end")
})
public sealed interface ArchivedEvent extends Event
        permits StoredRecord,
                ArchivedEvent.RecordErased,
                ArchivedEvent.FileEnd,
                ArchivedEvent.FileReleased,
                ArchivedEvent.FileWithdrawn,
                ArchivedEvent.ReplayStart,
                ArchivedEvent.ReplayEnd {
    /** Stands for every collection, in the replay that fills a Kafka cluster which has no state yet. */
    String ALL_COLLECTIONS = "*";

    String collection();

    /** @param record as it was announced, but with the generation that lacks it */
    record RecordErased(String collection, StoredRecord record) implements ArchivedEvent {
        @Override
        public String key() {
            return record.key();
        }
    }

    /** All records of an archive file have been sent. Every partition gets this. */
    record FileEnd(String collection, String submission, int generation, String file, long records)
            implements ArchivedEvent {
        @Override
        public String key() {
            return collection + " " + submission;
        }
    }

    /**
     * A submission's archive file is final. It is sent again for each further round of derivation.
     *
     * @param adopted whether it is an adopted file, whose derivation must not hold up that of others
     */
    record FileReleased(
            String collection,
            String submission,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean adopted) implements ArchivedEvent {
        public FileReleased(String collection, String submission) {
            this(collection, submission, false);
        }

        /** No URL key begins so, which lets a consumer pick these events out without parsing the others. */
        private static final String MARK = " #released ";

        @Override
        public String key() {
            return collection + MARK + submission;
        }

        public static boolean isKey(@Nullable String key) {
            return key != null && key.contains(MARK);
        }
    }

    /** A submission is gone, and begins with generation 1 if it comes again. Every partition gets this, after its records are erased. */
    record FileWithdrawn(String collection, String submission) implements ArchivedEvent {
        @Override
        public String key() {
            return collection + " " + submission;
        }
    }

    /** All that a collection holds is about to be sent again. Every partition gets this. */
    record ReplayStart(String collection, String replay) implements ArchivedEvent {
        @Override
        public String key() {
            return collection;
        }
    }

    /** Whatever was not sent since the start of this replay is not in the archive. Every partition gets this. */
    record ReplayEnd(String collection, String replay) implements ArchivedEvent {
        @Override
        public String key() {
            return collection;
        }
    }
}
