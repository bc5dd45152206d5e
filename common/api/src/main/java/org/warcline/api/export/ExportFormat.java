package org.warcline.api.export;

import com.google.common.base.Ascii;

/** The kinds of export. */
public enum ExportFormat {
    WARC(".warc.gz", "application/warc"),
    WACZ(".wacz", "application/wacz"),
    BAGIT("-bag.zip", "application/zip"),
    PARQUET("-parquet.zip", "application/zip"),
    MARCXML(".xml", "application/marcxml+xml");

    private final String ending;
    private final String mediaType;

    ExportFormat(String ending, String mediaType) {
        this.ending = ending;
        this.mediaType = mediaType;
    }

    /** Of the name under which a server sends it. */
    public String ending() {
        return ending;
    }

    public String mediaType() {
        return mediaType;
    }

    public String label() {
        return Ascii.toLowerCase(name());
    }

    /** Whether it is a ZIP file with one folder in it. */
    public boolean isFolder() {
        return ending.endsWith(".zip");
    }
}
