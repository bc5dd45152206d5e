package org.warcline.warc.compression;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;

/** libdeflate is over twice as fast as the JDK's zlib, but takes whole buffers only and lacks some platforms. */
final class Libdeflate {
    static final boolean AVAILABLE = loads();

    private Libdeflate() {}

    private static boolean loads() {
        try {
            new LibdeflateDecompressor().close();
            return true;
        } catch (LinkageError | RuntimeException unsupported) {
            return false;
        }
    }
}
