package org.warcline.index.search.lucene;

import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KeywordField;
import org.apache.lucene.document.LongField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.util.BytesRef;
import org.warcline.index.search.text.SearchDocument;

/** Gives documents their fields in Lucene. */
final class LuceneDocuments {
    static final String PAYLOAD = "payload";
    static final String TIME = "time";
    static final String SOURCE = "source";

    private LuceneDocuments() {}

    static Document of(SearchDocument given) {
        Document document = new Document();
        given.terms()
                .forEach((field, value) -> document.add(
                        field.isCounted()
                                ? new KeywordField(field.fieldName(), value, Field.Store.NO)
                                : new StringField(field.fieldName(), value, Field.Store.NO)));
        given.words().forEach((field, text) -> document.add(new TextField(field.fieldName(), text, Field.Store.NO)));
        if (!given.words().containsKey(SearchDocument.Words.BODY)) {
            // Lucene looks up a text's length for each of its words, which is slow if some documents lack the field.
            document.add(new TextField(SearchDocument.Words.BODY.fieldName(), "", Field.Store.NO));
        }
        if (given.payload() != null) {
            document.add(new StringField(PAYLOAD, given.payload(), Field.Store.NO));
            document.add(new SortedDocValuesField(PAYLOAD, new BytesRef(given.payload())));
        }
        if (given.time() != null) {
            document.add(new LongField(TIME, given.time(), Field.Store.NO));
        }
        document.add(new StoredField(SOURCE, given.source()));
        return document;
    }
}
