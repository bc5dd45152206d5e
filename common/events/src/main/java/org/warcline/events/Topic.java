package org.warcline.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import java.io.IOException;
import java.util.Optional;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.QuickReader;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.Event;
import org.warcline.events.event.HolderEvent;
import org.warcline.events.event.LogEvent;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.events.event.RecordEvent;
import org.warcline.events.event.StateMark;
import org.warcline.events.event.StoredRecord;
import org.warcline.events.event.Verdict;

/** A topic, bound to the type of its events. */
public final class Topic<T extends Event> {
    public static final Topic<RecordEvent> RECORDS = new Topic<>(Channel.RECORDS, QuickReader.of(RecordEvent.class));
    public static final Topic<HolderEvent> HOLDERS = new Topic<>(Channel.HOLDERS, QuickReader.of(HolderEvent.class));
    public static final Topic<Verdict> VERDICTS = new Topic<>(Channel.VERDICTS, QuickReader.of(Verdict.class));
    public static final Topic<ArchivedEvent> ARCHIVED =
            new Topic<>(Channel.ARCHIVED, QuickReader.of(ArchivedEvent.class, StoredRecord.class));
    public static final Topic<DerivedRecord> DERIVED =
            new Topic<>(Channel.DERIVED, QuickReader.of(DerivedRecord.class));
    public static final Topic<StateMark> STATE = new Topic<>(Channel.STATE, QuickReader.of(StateMark.class));

    public static final Topic<ReceiptEvent> RECEIPTS =
            new Topic<>(Channel.RECEIPTS, QuickReader.of(ReceiptEvent.class));

    public static final Topic<LogEvent> LOG_EVENTS = new Topic<>(Channel.LOG, QuickReader.of(LogEvent.class));

    public static final int LARGEST_EVENT = 64 << 10;

    private static final Logger LOG = LoggerFactory.getLogger(Topic.class);

    private final Channel channel;
    private final QuickReader<T> reader;

    private Topic(Channel channel, QuickReader<T> reader) {
        this.channel = channel;
        this.reader = reader;
    }

    public Channel channel() {
        return channel;
    }

    /** Under the usual prefix. */
    public String name() {
        return channel.topic(Channel.USUAL_PREFIX);
    }

    public byte[] encode(T event) {
        byte[] json = Json.compact(event);
        if (json.length > LARGEST_EVENT) {
            throw new IllegalArgumentException(
                    "An event for %s has %d bytes, more than the limit of 64 KiB".formatted(name(), json.length));
        }
        return json;
    }

    /**
     * Null for what is no event of this topic, or one of an unknown kind. Skipping it loses nothing, because work that
     * stalls is announced again from the archive.
     */
    public @Nullable T decode(byte @Nullable [] json) {
        if (json == null) {
            return null;
        }
        try {
            return reader.read(json, 0, json.length);
        } catch (IOException e) {
            Optional<NewerFormatException> newer = NewerFormatException.of(json);
            if (newer.isPresent()) {
                throw newer.get();
            }
            if (!(e instanceof InvalidTypeIdException)) {
                LOG.warn("Skipped an event on {} that cannot be read: {}", name(), Failures.describe(e));
            }
            return null;
        }
    }

    /** The partition that Kafka's Java producer gives a key. */
    public static int partitionOf(String key, int partitions) {
        return (Utils.murmur2(key.getBytes(UTF_8)) & 0x7fffffff) % partitions;
    }
}
