package org.warcline.api.export;

/** The headers in which an export or a bag tells what it holds. */
public final class ExportHeaders {
    public static final String CAPTURES = "Warcline-Captures";
    public static final String CATALOG_RECORDS = "Warcline-Catalog-Records";

    /** Whether a bag has the submitted file byte for byte. */
    public static final String EXACT = "Warcline-Exact";

    private ExportHeaders() {}
}
