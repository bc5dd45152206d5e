package org.warcline.index.publish.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.index.publish.oai.items.Item;
import org.warcline.index.publish.oai.record.CatalogRecord;
import org.warcline.index.publish.oai.record.CatalogRecordBuilder;
import org.warcline.index.publish.oai.record.MarcWriter;
import org.warcline.warc.url.UrlPattern;

/** Writes the catalogue records of the sites that have a capture within some scopes, as one MARCXML file. */
record MarcExporter(CatalogRecordBuilder records, List<Scope> scopes) {
    /** Returns how many there are. */
    long write(Writer out) throws IOException {
        Set<String> written = new HashSet<>();
        XmlWriter.write(out, xml -> {
            xml.start("collection", "xmlns", MarcWriter.NAMESPACE).newLine();
            for (Scope scope : scopes) {
                for (Iterator<Item> items = records.store()
                                .withKeysFrom(scope.pattern().path())
                                .iterator();
                        items.hasNext(); ) {
                    Item item = items.next();
                    CatalogRecord record = !written.contains(item.id()) && isIn(scope, item)
                            ? records.of(item).orElse(null)
                            : null;
                    if (record != null) {
                        written.add(item.id());
                        MarcWriter.write(record, xml);
                        xml.newLine();
                    }
                }
            }
            xml.end();
        });
        return written.size();
    }

    /** The collection's own record comes only with all of it. */
    private boolean isIn(Scope scope, Item item) {
        return item.ofCollection()
                ? scope.equals(new Scope(UrlPattern.of("*"), "", ""))
                : item.urlKey() != null
                        && scope.names(item.urlKey())
                        && records.captures(item, false)
                                .anyMatch(capture -> scope.covers(
                                        requireNonNull(capture.capture()).key(),
                                        capture.capture().timestamp()));
    }
}
