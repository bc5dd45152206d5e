package org.warcline.index.console.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import java.net.URLEncoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.Memento;

/** Paths and figures for the templates. */
public final class TemplateFormat {
    /** A longer one, once it is escaped, may not fit into a request. */
    public static final int LONGEST_LINKED_URL = 16_000;

    private TemplateFormat() {}

    public static String collection(String name) {
        return "/console/" + name;
    }

    public static String submission(String collection, String id) {
        return collection(collection) + "/submissions/" + id;
    }

    public static String capture(String collection, String submission, long ordinal) {
        return submission(collection, submission) + "/records/" + ordinal;
    }

    public static String capture(StoredRecord record) {
        return capture(record.collection(), record.submission(), record.ordinal());
    }

    public static String timeline(String collection, String url) {
        return collection(collection) + "/timeline?url=" + URLEncoder.encode(url, UTF_8);
    }

    /** Of exactly one URL, which may have a * of its own. */
    public static String timelineOf(String collection, String url) {
        return timeline(collection, url.replace("*", "%2A"));
    }

    /** From 14 digits, or from an instant. */
    public static String time(String timestamp) {
        return timestamp.replaceFirst(
                "^(\\d{4})-?(\\d\\d)-?(\\d\\d)T?(\\d\\d):?(\\d\\d):?(\\d\\d).*", "$1-$2-$3 $4:$5:$6");
    }

    /** A data: URL can be megabytes long. */
    public static String brief(@Nullable String text) {
        return text == null ? "" : Ascii.truncate(text, 300, "…");
    }

    /** Of the page that compares the texts of two captures of one URL. */
    public static String comparison(Memento first, Memento second) {
        return comparison(first.record().collection(), second.url()) + "&first=" + first.stamp() + "&second="
                + second.stamp();
    }

    public static String comparison(String collection, String url) {
        return collection(collection) + "/compare?url=" + URLEncoder.encode(url, UTF_8);
    }

    public static String conversion(DerivedRecord record) {
        return (record.contentType().startsWith("text/plain") ? "Its text" : "Converted to " + record.contentType())
                + (record.page() == null ? "" : ", page " + record.page());
    }

    public static String time(Memento memento) {
        return time(memento.timestamp()) + (memento.numberInSecond() == 1 ? "" : " (" + memento.numberInSecond() + ")");
    }

    /** Such as "Is part of" for the Dublin Core term isPartOf. */
    public static String term(String name) {
        return Ascii.toUpperCase(name.substring(0, 1))
                + CaseFormat.LOWER_CAMEL
                        .to(CaseFormat.LOWER_HYPHEN, name)
                        .substring(1)
                        .replace('-', ' ');
    }

    /** Stored events never change, so the counts in their wording are made readable here. */
    public static String eventDetail(String stored) {
        return Pattern.compile("(?<=Findings: )\\{([^}]*)}")
                .matcher(stored.replaceAll("(?<!\\d)1 (record|byte)s\\b", "1 $1"))
                .replaceAll(counts -> Matcher.quoteReplacement(
                        counts.group(1).replaceAll("=(\\d+)", " ($1)").replace('-', ' ')));
    }

    /** Of the form that blocks the captures of exactly one URL and second. */
    public static String newBlock(String collection, String url, String timestamp) {
        return collection(collection) + "/blocks?url=" + URLEncoder.encode(url.replace("*", "%2A"), UTF_8) + "&at="
                + timestamp;
    }
}
