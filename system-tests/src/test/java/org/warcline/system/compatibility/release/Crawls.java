package org.warcline.system.compatibility.release;

import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** The files that a release is given. Only recording writes them; the tests read them from {@code archive.zip}. */
public final class Crawls {
    public static final String SITE = "http://harbour.example.org/";

    /** Only the blocked page has this word. */
    public static final String BLOCKED_WORD = "kittiwake";

    /** Only the erased page has this word. */
    public static final String ERASED_WORD = "guillemot";

    private static final String HTML =
            "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\nServer: quay\r\n\r\n";
    private static final String HOME = page("Harbour office", "The lighthouse is open.");
    private static final String TIDES = text("High water is at noon.");
    private static final String LEAFLET = text("Moorings are let by the week.");
    private static final String FERRY = text("The ferry leaves on the hour.");
    private static final String BERTHS = text("Berth four is being dredged.");
    private static final int DAY = 86_400;

    private Crawls() {}

    /** By their names. */
    public static Map<String, String> all() {
        Rec home = Rec.response(SITE, HTML, HOME);
        Map<String, String> files = new LinkedHashMap<>();
        files.put(
                "first.warc.gz",
                crawl(
                        0,
                        Rec.request("GET", SITE, "Host: harbour.example.org\r\n", ""),
                        home,
                        Rec.response(SITE + "tides.txt", Rec.CHUNKED, Octs.chunked(TIDES, 300)),
                        Rec.response(
                                SITE + "chart.bmp", "HTTP/1.1 200 OK\r\nContent-Type: image/bmp\r\n\r\n", bitmap()),
                        Rec.response(
                                SITE + "private/letter.html",
                                HTML,
                                page("A letter", "About the " + BLOCKED_WORD + ".")),
                        Rec.response(SITE + "private/leaflet.txt", LEAFLET),
                        Rec.response(
                                SITE + "moved",
                                "HTTP/1.1 301 Moved Permanently\r\nLocation: " + SITE + "\r\n\r\n",
                                "")));
        files.put(
                "withdrawn.warc.gz",
                crawl(
                        1,
                        Rec.response(
                                SITE + "withdrawn/report.html",
                                HTML,
                                page("A report", "About the " + ERASED_WORD + ".")),
                        Rec.response(SITE + "withdrawn/ferry.txt", FERRY),
                        Rec.response(SITE + "hours.txt", "Open from nine to five.")));
        files.put(
                "second.warc.gz",
                crawl(
                        2,
                        home,
                        Rec.response(SITE + "tides.txt", Rec.CHUNKED, Octs.chunked(TIDES, 450)),
                        Rec.response(SITE + "leaflet.txt", LEAFLET),
                        Rec.response(SITE + "ferry.txt", FERRY),
                        Rec.revisit(SITE + "index.html", "identical-payload-digest", HTML)
                                .with("WARC-Payload-Digest", "sha1:" + Octs.sha1(HOME))
                                .with("WARC-Refers-To-Target-URI", SITE)
                                .with("WARC-Refers-To-Date", Rec.DATE)));
        files.put("old.arc", arc());
        files.put("damaged.warc.gz", damaged(3));
        files.put("early.warc.gz", crawl(4, Rec.response(SITE + "tides.txt", TIDES)));
        files.put(
                "custody.warc.gz",
                crawl(
                        5,
                        Rec.response(SITE + "tides.txt", TIDES),
                        Rec.response(SITE + "news.txt", "A new crane has come.")));
        // The rest are for the builds that extend the archive. A payload of 512 bytes is the least that is
        // deduplicated.
        files.put(
                "later.warc.gz",
                crawl(
                        6,
                        home,
                        Rec.response(SITE + "berths.txt", BERTHS),
                        Rec.response(SITE + "ferry.txt", FERRY),
                        Rec.response(SITE + "private/later.txt", "It came after the block."),
                        Rec.response(SITE + "511/a", Octs.payload(1, 511)),
                        Rec.response(SITE + "511/b", Octs.payload(1, 511)),
                        Rec.response(SITE + "512/a", Octs.payload(2, 512)),
                        Rec.response(SITE + "512/b", Octs.payload(2, 512))));
        files.put("torn.warc.gz", damaged(7));
        files.put("uploaded.warc.gz", crawl(8, Rec.response(SITE + "uploaded.txt", "It came by HTTP.")));
        files.put("named.warc.gz", crawl(9, Rec.response(SITE + "named.txt", "A message named it.")));
        files.put("published.warc.gz", crawl(10, Rec.response(SITE + "published.txt", "It came as a message.")));
        files.put("letter.txt", "This is no web archive.\n");
        files.put("annotations.csv", "url,title,subject\n" + SITE + "tides.txt,Tide table,Tides||Harbours\n");
        return files;
    }

    /** A file's text, to search in. A damaged one is taken as it is. */
    public static String readable(String file) {
        try {
            return Octs.uncompressed(file);
        } catch (UncheckedIOException damaged) {
            return file;
        }
    }

    /** A warcinfo and these records, so many days after the first crawl. Their IDs are the same each time. */
    private static String crawl(int day, Rec... records) {
        List<Rec> all =
                Stream.concat(Stream.of(Rec.warcinfo()), Stream.of(records)).toList();
        return Octs.gzip(IntStream.range(0, all.size())
                .mapToObj(i -> all.get(i).at(day * DAY).with("WARC-Record-ID", "<urn:uuid:" + new UUID(day, i) + ">"))
                .toArray(Rec[]::new));
    }

    /** Its last record is cut short. */
    private static String damaged(int day) {
        String file = crawl(
                day,
                Rec.response(SITE + "sound.txt", "This record is whole."),
                Rec.response(SITE + "cut.txt", Octs.payload(day, 800)));
        return file.substring(0, file.length() - 200);
    }

    private static String arc() {
        String version = "1 0 Harbour\nURL IP-address Archive-date Content-type Archive-length\n";
        String response = Rec.OK + BERTHS;
        return "filedesc://old.arc 0.0.0.0 20010203040506 text/plain %d\n%s\n%sberths.txt 192.0.2.1 20010203040507 text/plain %d\n%s\n"
                .formatted(version.length(), version, SITE, response.length(), response);
    }

    private static String page(String title, String sentence) {
        return "<!DOCTYPE html><html lang=en><title>" + title + "</title><p>" + text(sentence) + "</html>";
    }

    /** Long enough to be deduplicated. */
    private static String text(String sentence) {
        return sentence + " " + Octs.payload(sentence.hashCode(), 600).replaceAll("(.{7}).", "$1 ");
    }

    /** Four by four black pixels, in a format that the built-in rules convert. */
    private static String bitmap() {
        ByteBuffer file = ByteBuffer.allocate(102).order(ByteOrder.LITTLE_ENDIAN);
        file.put(Octs.bytes("BM")).putInt(102).putInt(0).putInt(54);
        file.putInt(40)
                .putInt(4)
                .putInt(4)
                .putShort((short) 1)
                .putShort((short) 24)
                .putInt(0)
                .putInt(48);
        return Octs.text(file.array());
    }
}
