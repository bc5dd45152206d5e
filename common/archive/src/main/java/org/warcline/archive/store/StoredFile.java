package org.warcline.archive.store;

import com.google.common.base.Ascii;
import java.util.regex.Pattern;

/** A file of a collection, by its path in the collection's folder. */
public record StoredFile(String path, long size, String sha256) {
    private static final Pattern MIRRORED =
            Pattern.compile("(warcs|derived|provenance|originals|log|receipts/[0-9a-f]{64})/[\\w-][\\w.-]{0,250}");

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

    public boolean needsToken() {
        return path.startsWith("log/") || path.startsWith("receipts/");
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
