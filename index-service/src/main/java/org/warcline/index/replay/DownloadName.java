package org.warcline.index.replay;

import org.apache.tika.mime.MimeType;
import org.apache.tika.mime.MimeTypeException;
import org.apache.tika.mime.MimeTypes;
import org.warcline.events.event.DerivedRecord;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.Iri;

/** The name under which a browser saves a capture, or what was derived from it. */
public final class DownloadName {
    /** For a source that has no name, or whose name the caller may not learn. */
    static final String UNNAMED = "capture";

    private DownloadName() {}

    /** The last part of a URL's path. */
    public static String of(String url) {
        String path = Iri.toUri(url).replaceFirst("\\?.*", "");
        String name = Octets.decode(Octets.unescape(path.substring(path.lastIndexOf('/') + 1)))
                .replaceAll("[^\\p{L}\\p{M}\\p{N} ._-]+", "_");
        return name.isEmpty() ? UNNAMED : name.substring(Math.max(0, name.length() - 100));
    }

    /** Such as chart.png for chart.bmp, or scan-2.png for the second page of scan.tif. */
    static String ofDerived(String sourceName, DerivedRecord record) {
        return sourceName.replaceFirst("(?<=.)\\.\\w{1,5}$", "")
                + (record.page() == null ? "" : "-" + record.page())
                + extension(record.contentType());
    }

    private static String extension(String contentType) {
        try {
            MimeType type = MimeTypes.getDefaultMimeTypes().getRegisteredMimeType(contentType.replaceFirst(";.*", ""));
            return contentType.contains("+json") ? ".json" : type == null ? "" : type.getExtension();
        } catch (MimeTypeException malformed) {
            return "";
        }
    }

    /** The value of a Content-Disposition that lets the browser show the file (RFC 6266). */
    public static String inline(String name) {
        return name.matches("[\\w .-]+")
                ? "inline; filename=\"" + name + "\""
                : "inline; filename*=UTF-8''" + Iri.toUri(name);
    }
}
