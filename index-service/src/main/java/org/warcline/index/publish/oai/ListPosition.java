package org.warcline.index.publish.oai;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.util.List;
import java.util.stream.Stream;
import org.warcline.index.publish.oai.items.Item;
import org.warcline.index.publish.oai.items.ItemStore;

/**
 * What a list is of, and how far it has come. A resumption token holds all of this, so no server has to remember one. Absent parts are empty.
 *
 * @param collection the one in which the last item was
 * @param after that item's position
 */
record ListPosition(MetadataFormat format, String set, String from, String until, String collection, String after) {
    private static final BaseEncoding ENCODING = BaseEncoding.base64Url().omitPadding();
    private static final int PARTS = 6;

    static ListPosition of(OaiRequest request) {
        String token = request.argument(OaiRequest.TOKEN);
        if (token.isEmpty()) {
            return new ListPosition(
                    MetadataFormat.withPrefix(request.argument(OaiRequest.PREFIX)),
                    request.argument("set"),
                    request.argument("from"),
                    request.argument("until"),
                    "",
                    "");
        }
        List<String> parts = ENCODING.canDecode(token)
                ? Splitter.on('\n').splitToList(new String(ENCODING.decode(token), UTF_8))
                : List.of();
        MetadataFormat format = parts.size() == PARTS + 1 && token.equals(encode(parts.subList(0, PARTS)))
                ? Enums.getIfPresent(MetadataFormat.class, parts.get(0)).orNull()
                : null;
        if (format == null) {
            throw new OaiException(
                    OaiException.Code.BAD_RESUMPTION_TOKEN, "This repository has not given out that token.");
        }
        return new ListPosition(format, parts.get(1), parts.get(2), parts.get(3), parts.get(4), parts.get(5));
    }

    String token() {
        return encode(List.of(format.name(), set, from, until, collection, after));
    }

    /** With a checksum, so that a token which is cut or changed does not pass for another. */
    private static String encode(List<String> parts) {
        String text = String.join("\n", parts);
        return ENCODING.encode((text + "\n" + Hashing.crc32c().hashString(text, UTF_8)).getBytes(UTF_8));
    }

    ListPosition behind(String itsCollection, Item item) {
        return new ListPosition(format, set, from, until, itsCollection, item.position());
    }

    /** Whether anything is left to list of a collection. They are listed by name. */
    boolean reaches(String name) {
        return (set.isEmpty() || set.equals(name)) && name.compareTo(collection) >= 0;
    }

    /** What is left of a collection's items. */
    Stream<Item> itemsIn(String name, ItemStore store) {
        return store.after(name.equals(collection) ? after : from)
                .takeWhile(item -> item.datestamp().substring(0, until.length()).compareTo(until) <= 0);
    }
}
