package org.warcline.dedupe.erasure.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;

/** The keys of one collection in the lookup. A record table is known by the number of the log entry that added it. */
record LookupKeys(String collection) {
    /** It is in the name of the folder, so that a release with other keys or terms makes a lookup of its own. */
    static final int VERSION = 1;

    /** A longer URL key is cut off, and then counts as a match for every pattern that begins so. */
    static final int LONGEST_URL = 300;

    String all() {
        return collection + " ";
    }

    String progress() {
        return all() + "progress";
    }

    /** The ID of the table's submission. It is gone once the table has been removed. */
    String table(long entry) {
        return all() + "table " + name(entry);
    }

    /** The number of the table at a path, or 0 once it has been removed. */
    String path(String path) {
        return all() + "path " + path;
    }

    /** The ID of a submission whose table could not be read, and which therefore concerns every erasure. */
    String unreadTable(long entry) {
        return unreadTables() + name(entry);
    }

    String unreadTables() {
        return all() + "unread-table ";
    }

    /** The number of a log entry that could not be read. */
    String unreadEntry(long entry) {
        return unreadEntries() + name(entry);
    }

    String unreadEntries() {
        return all() + "unread-entry ";
    }

    /** Lists of a table's URL keys, by which they are deleted again. */
    String urlLists(long entry) {
        return all() + "urls " + name(entry) + " ";
    }

    String urls(String start) {
        return all() + "u " + Ascii.truncate(start, LONGEST_URL, "");
    }

    String url(String urlKey, long entry) {
        return urls(urlKey) + " " + name(entry);
    }

    /** Only a hash is kept, since two terms that share one cost no more than a table that is read in vain. */
    String connections(String term) {
        return all() + "c "
                + BaseEncoding.base64()
                        .encode(Hashing.sha256().hashString(term, UTF_8).asBytes(), 0, 6) + " ";
    }

    String connection(String term, long entry) {
        return connections(term) + name(entry);
    }

    String urlIn(String key) {
        return key.substring(urls("").length(), key.lastIndexOf(' '));
    }

    static long entryIn(String key) {
        return Long.parseLong(key.substring(key.lastIndexOf(' ') + 1), Character.MAX_RADIX);
    }

    private static String name(long entry) {
        return Long.toString(entry, Character.MAX_RADIX);
    }
}
