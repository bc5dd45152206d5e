package org.warcline.archive.store;

import com.google.common.base.Ascii;
import java.util.regex.Pattern;
import org.warcline.archive.layout.ArchiveLayout;

/** A file of a collection, by its path in the collection's folder. */
public record StoredFile(String path, long size, String sha256) {
    private static final Pattern MIRRORED = Pattern.compile("("
            + String.join(
                    "|",
                    ArchiveLayout.WARCS,
                    ArchiveLayout.DERIVED,
                    ArchiveLayout.PROVENANCE,
                    ArchiveLayout.ORIGINALS,
                    ArchiveLayout.LOG,
                    ArchiveLayout.RECEIPTS)
            + "/[0-9a-f]{64})/[\\w-][\\w.-]{0,250}");

    private static final Pattern ERASURE_EVENTS =
            Pattern.compile(ArchiveLayout.PROVENANCE + "/(.*-erase-\\d+\\.warc|withdrawal-\\d+\\.\\w+)\\.gz");

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /**
     * Whether a path is one that a log can list. Anything else, such as incoming/ and local/, is never served or
     * copied.
     */
    public static boolean isMirrored(String path) {
        return MIRRORED.matcher(path).matches();
    }

    /** The events of an erasure or a withdrawal say who ordered it and why, as the log does. */
    public boolean needsToken() {
        return ArchiveLayout.isIn(ArchiveLayout.LOG, path)
                || ArchiveLayout.isIn(ArchiveLayout.RECEIPTS, path)
                || ERASURE_EVENTS.matcher(path).matches();
    }

    public String mediaType() {
        return switch (Ascii.toLowerCase(path)
                .replaceFirst("\\.open$", "")
                .replaceFirst(".*?(\\.warc(?=\\.gz$|$)|\\.\\w+$).*", "$1")) {
            case ".warc" -> "application/warc";
            case ".wacz" -> "application/wacz";
            case ".json" -> "application/json";
            case ".gz" -> "application/gzip";
            default -> "application/octet-stream";
        };
    }
}
