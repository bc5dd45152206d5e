package org.warcline.index.publish.oai;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.Arrays;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.index.publish.oai.record.CatalogRecord;
import org.warcline.index.publish.oai.record.MarcWriter;
import org.warcline.index.publish.signposting.DublinCore;

/** The formats in which records are given. */
enum MetadataFormat {
    OAI_DC(DublinCore.NAMESPACE, DublinCore.SCHEMA),
    MARC21(MarcWriter.NAMESPACE, MarcWriter.SCHEMA);

    final String namespace;
    final String schema;

    MetadataFormat(String namespace, String schema) {
        this.namespace = namespace;
        this.schema = schema;
    }

    String prefix() {
        return Ascii.toLowerCase(name());
    }

    static MetadataFormat withPrefix(String prefix) {
        return Arrays.stream(values())
                .filter(format -> format.prefix().equals(prefix))
                .findAny()
                .orElseThrow(() -> new OaiException(
                        OaiException.Code.CANNOT_DISSEMINATE_FORMAT, "The formats are oai_dc and marc21."));
    }

    void write(CatalogRecord record, XmlWriter xml) throws IOException {
        if (this == OAI_DC) {
            record.writeDublinCore(xml);
        } else {
            MarcWriter.write(record, xml);
        }
    }
}
