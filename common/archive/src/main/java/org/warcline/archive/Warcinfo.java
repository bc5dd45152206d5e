package org.warcline.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/** The record that a file in derived/ begins with. */
public final class Warcinfo {
    private Warcinfo() {}

    public static WarcRecord of(Holdings holdings, String id, String fileName, String description) throws IOException {
        String fields = "software: %s %s\r\nformat: WARC File Format 1.1\r\nisPartOf: %s\r\ndescription: %s\r\n"
                .formatted(Software.NAME, Software.VERSION, holdings.name(), description);
        return new NewRecord("warcinfo", id, WarcDate.now())
                .with("WARC-Filename", fileName)
                .block("application/warc-fields", Bytes.of(fields.getBytes(UTF_8)));
    }
}
