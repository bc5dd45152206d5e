package org.warcline.warc.framing;

import java.util.regex.Pattern;

/** Tells which file names promise a web archive. The format of a file is told by its content alone. */
public final class ArchiveNames {
    /** Also the compressions that cannot be read, so that such a file is refused and not passed over. */
    private static final String COMPRESSION = "gz|gzip|zst|zstd|xz|bz2?|bzip2|lz4|lzma|lzo?|z|br|sz|7z|zip|rar|tar|tgz";

    private static final String OPEN = "(\\.open|\\.invalid)?";
    private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(w?arc|wacz)(\\.(" + COMPRESSION + "))*" + OPEN);
    private static final Pattern TAR = Pattern.compile("(?is).*\\.(tar(\\.(" + COMPRESSION + "))?|tgz|txz|tbz2?|tzst)");

    private static final Pattern WITHIN = Pattern.compile("(?is).*\\.(w?arc|wacz)(\\.[^/]*)?");
    private static final Pattern SIDECAR =
            Pattern.compile("(?is).*\\.(cdxj?|idx|md5|sha\\d+|json|log|txt|xml)(\\.gz)?");

    private ArchiveNames() {}

    public static boolean isArchive(String name) {
        return ARCHIVE.matcher(name).matches();
    }

    /** Such as a tar file, or {@code crawl.warc.gz.old}, but not an archive's index or checksum. */
    public static boolean resemblesArchive(String name) {
        return isTar(name)
                || (WITHIN.matcher(name).matches() && !SIDECAR.matcher(name).matches());
    }

    /** A tar file may hold web archives, or anything else. */
    public static boolean isTar(String name) {
        return TAR.matcher(name).matches();
    }

    /** macOS leaves one beside each file that it copies or packs. */
    public static boolean isResourceFork(String path) {
        return path.startsWith("._", path.lastIndexOf('/') + 1);
    }
}
