package org.warcline.archive.live;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.warcline.archive.adopted.WrappedMember;
import org.warcline.archive.json.Versioned;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.facts.Facts;

/**
 * The whole records in one range of a growing file.
 *
 * @param path the file's, without .open or .invalid
 * @param since the last log entry when the file was first followed
 * @param last the last record of any kind, by which it is seen that the file has been written anew
 */
public record LiveTable(String path, long since, Place last, List<Entry> captures) implements Versioned {

    /** @param checksum the CRC-32C of the record's bytes in the file */
    public record Place(long offset, long length, String checksum, boolean isGzip) {
        /** Of the record as a gzip member. */
        public long memberLength() {
            return isGzip ? length : WrappedMember.sizeFor(length);
        }

        public boolean isIn(Bytes file) throws IOException {
            return offset + length <= file.size()
                    && file.slice(offset, offset + length).checksum().equals(checksum);
        }
    }

    public record Entry(Place place, Facts facts) {}

    /** A crawler drops .open when it is done, and Heritrix makes it .invalid after a fault. */
    public static String finishedPath(Path file) {
        return file.toString().replaceFirst("\\.(open|invalid)$", "");
    }

    /** Writes one record as a gzip member, if the file still has it. */
    public void feed(Place place, Sink out) throws IOException {
        for (String suffix : List.of(".open", "", ".invalid")) {
            try (RandomAccessInput input = RandomAccessInput.open(Path.of(path + suffix))) {
                Bytes file = Bytes.of(input);
                if (place.isIn(file)) {
                    Bytes record = file.slice(place.offset, place.offset + place.length);
                    (place.isGzip ? record : Bytes.of(WrappedMember.of(List.of(record)))).feed(out);
                    return;
                }
            } catch (NoSuchFileException renamed) {
                // It may have the next name.
            }
        }
        throw new NoSuchFileException(
                path, null, "the crawler's file no longer has the record at offset " + place.offset);
    }
}
