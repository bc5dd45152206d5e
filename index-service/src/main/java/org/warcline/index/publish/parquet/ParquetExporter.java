package org.warcline.index.publish.parquet;

import com.google.common.io.Closer;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.state.StateChanges;
import org.warcline.platform.state.StateDatabase;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;

/** Writes the three tables into a ZIP file. The texts go out as they are read, and the two smaller tables wait in scratch files. */
public record ParquetExporter(CdxIndex index) {
    private static final int SPOOLED_IN_MEMORY = 1 << 20;

    /** @param captures each once */
    public void write(Iterator<StoredRecord> captures, String folder, OutputStream out) throws IOException {
        Scratch scratch = RequestClient.scratch(index.holdings());
        try (Closer closer = Closer.create()) {
            Spool captureFile = closer.register(new Spool(scratch, SPOOLED_IN_MEMORY));
            Spool linkFile = closer.register(new Spool(scratch, SPOOLED_IN_MEMORY));
            CaptureReader reader = new CaptureReader(index, closer.register(new RecordReader(scratch)));
            StateDatabase writtenTexts = openSet(scratch, closer);
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.setLevel(Deflater.NO_COMPRESSION);
            zip.putNextEntry(new ZipEntry(folder + "/texts.parquet"));
            ParquetTable<CaptureRow> captureTable = new ParquetTable<>("captures", CaptureRow.COLUMNS, captureFile);
            ParquetTable<LinkRow> links = new ParquetTable<>("links", LinkRow.COLUMNS, linkFile);
            ParquetTable<TextRow> texts = new ParquetTable<>("texts", TextRow.COLUMNS, zip::write);
            while (captures.hasNext()) {
                CaptureReader.Found found = reader.read(captures.next());
                captureTable.add(found.row());
                for (String link : reader.links(found)) {
                    links.add(new LinkRow(found.row(), link, UrlParts.of(link)));
                }
                if (found.row().textKey() != null
                        && add(writtenTexts, found.row().textKey())) {
                    texts.add(reader.text(found));
                }
            }
            texts.finish();
            captureTable.finish();
            links.finish();
            zip.putNextEntry(new ZipEntry(folder + "/captures.parquet"));
            captureFile.bytes().feed(zip::write);
            zip.putNextEntry(new ZipEntry(folder + "/links.parquet"));
            linkFile.bytes().feed(zip::write);
            zip.finish();
        }
    }

    /** It is on disk, because a collection may have more texts than the heap has room for keys. */
    private static StateDatabase openSet(Scratch scratch, Closer closer) throws IOException {
        Path folder = Files.createDirectory(scratch.newPath());
        closer.register(() -> MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE));
        StateDatabase keys =
                StateDatabase.open(folder, what -> new IndexUnavailableException("the list of exported texts " + what));
        closer.register(keys::close);
        return keys;
    }

    private static boolean add(StateDatabase keys, String key) {
        if (keys.get(key, Boolean.class).isPresent()) {
            return false;
        }
        StateChanges changes = new StateChanges(keys);
        changes.put(key, true);
        changes.store();
        return true;
    }
}
