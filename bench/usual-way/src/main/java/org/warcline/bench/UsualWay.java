package org.warcline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.FSDirectory;
import org.apache.tika.Tika;
import org.apache.tika.exception.TikaException;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResponse;

/** Reads each response with jwarc, parses it with Tika and adds it to Lucene, all with their defaults. */
public final class UsualWay {
    private UsualWay() {}

    /** The arguments are a folder for the index, then the WARC files. It prints how many documents it has added. */
    public static void main(String[] arguments) throws IOException {
        Tika tika = new Tika();
        try (IndexWriter index = new IndexWriter(FSDirectory.open(Path.of(arguments[0])), new IndexWriterConfig())) {
            for (String file : List.of(arguments).subList(1, arguments.length)) {
                try (WarcReader reader = new WarcReader(Path.of(file))) {
                    for (WarcRecord record : reader) {
                        if (record instanceof WarcResponse response) {
                            Document document = new Document();
                            document.add(new StringField("url", response.target(), Field.Store.YES));
                            document.add(new TextField("text", text(tika, response), Field.Store.NO));
                            index.addDocument(document);
                        }
                    }
                }
            }
            System.out.println(index.getDocStats().numDocs);
        }
    }

    private static String text(Tika tika, WarcResponse response) {
        try {
            return tika.parseToString(response.http().bodyDecoded().stream());
        } catch (IOException | TikaException unreadable) {
            return "";
        }
    }
}
