package org.warcline.warc.revisit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/** The bytes of a revisit record that stands in for a duplicate, and the way back. */
public record Revisit(String text, Undo undo) {
    /** A record that has one of these already is left whole, because a revisit would have to overwrite it. */
    public static final Set<String> OWN_FIELDS =
            Set.of("warc-profile", "warc-refers-to", "warc-refers-to-target-uri", "warc-refers-to-date");

    private static final Set<String> NO_LONGER_TRUE =
            Set.of("warc-type", "content-length", "warc-block-digest", "warc-payload-digest");

    public static String profile(String version) {
        return "http://netpreserve.org/warc/" + version + "/revisit/identical-payload-digest";
    }

    public static Revisit of(Skeleton duplicate, Referent original) {
        Header old = duplicate.header();
        boolean hasBlock = !duplicate.httpHead().isEmpty();
        List<String> fields = new ArrayList<>();
        SortedMap<Integer, String> removed = new TreeMap<>();
        for (Header.Field field : old.fields()) {
            if (NO_LONGER_TRUE.contains(field.name())
                    || (!hasBlock && field.name().equals("content-type"))) {
                removed.put(fields.size() + removed.size(), field.raw());
            } else {
                fields.add(field.raw());
            }
        }
        int kept = fields.size();
        BiConsumer<String, String> add = (name, value) -> fields.add(old.line(name, value));
        add.accept("WARC-Type", "revisit");
        add.accept("WARC-Profile", profile(old.startLine().endsWith("/1.1") ? "1.1" : "1.0"));
        add.accept("WARC-Refers-To", original.id());
        add.accept("WARC-Refers-To-Target-URI", original.url());
        add.accept("WARC-Refers-To-Date", original.date());
        add.accept("WARC-Payload-Digest", original.digest());
        if (hasBlock) {
            // The standard asks for this wherever an identical payload is cut from a block.
            add.accept("WARC-Truncated", "length");
        }
        add.accept("Content-Length", Integer.toString(duplicate.httpHead().length()));
        return new Revisit(
                old.textWith(fields) + duplicate.httpHead() + WarcRecord.TRAILER,
                new Undo(removed, fields.size() - kept, duplicate.chunks()));
    }

    public byte[] bytes() {
        return text.getBytes(ISO_8859_1);
    }
}
