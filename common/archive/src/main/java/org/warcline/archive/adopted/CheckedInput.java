package org.warcline.archive.adopted;

import com.google.common.primitives.Ints;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** Gives the bytes of an adopted file only once their blocks have been checked. It opens the file at the first read. */
final class CheckedInput implements RandomAccessInput {
    private static final int BLOCK = BlockChecksums.BLOCK;
    private static final int LARGEST_READ = 32 * BLOCK;

    /** Opens the adopted file, wherever it is now. */
    interface Source {
        RandomAccessInput open(long offset, long length) throws IOException;

        /** Returns the error to throw. */
        IOException fault(String fault);
    }

    private final Source source;
    private final long size;
    private final Bytes checksums;
    private @Nullable RandomAccessInput file;
    private byte[] checked = new byte[0];
    private long checkedFrom;

    CheckedInput(Source source, long size, Bytes checksums) {
        this.source = source;
        this.size = size;
        this.checksums = checksums;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void readFully(long position, byte[] into, int offset, int length) throws IOException {
        if (position + length > size) {
            throw new EOFException("the file ends at byte %d, before byte %d".formatted(size, position + length));
        }
        for (int done = 0; done < length; ) {
            long at = position + done;
            if (at < checkedFrom || at >= checkedFrom + checked.length) {
                load(at - at % BLOCK, position + length);
            }
            int count = (int) Math.min(length - done, checkedFrom + checked.length - at);
            System.arraycopy(checked, (int) (at - checkedFrom), into, offset + done, count);
            done += count;
        }
    }

    private void load(long start, long wantedEnd) throws IOException {
        long end = Math.min(size, Math.min(start + LARGEST_READ, (wantedEnd + BLOCK - 1) / BLOCK * BLOCK));
        byte[] blocks = new byte[(int) (end - start)];
        try {
            if (file == null) {
                file = source.open(start, blocks.length);
            }
            if (file.size() != size) {
                throw source.fault("has %d bytes, and had %d".formatted(file.size(), size));
            }
            file.readFully(start, blocks, 0, blocks.length);
        } catch (NoSuchFileException gone) {
            throw source.fault(AdoptedFileException.MISSING);
        } catch (AccessDeniedException denied) {
            throw source.fault("may no longer be read");
        } catch (EOFException cut) {
            throw source.fault("has been cut short");
        }
        for (int at = 0; at < blocks.length; at += BLOCK) {
            CRC32C crc = new CRC32C();
            crc.update(blocks, at, Math.min(BLOCK, blocks.length - at));
            long place = (start + at) / BLOCK * Integer.BYTES;
            if ((int) crc.getValue()
                    != Ints.fromByteArray(
                            checksums.slice(place, place + Integer.BYTES).toArray())) {
                throw source.fault("has changed within the 64 KiB from offset " + (start + at));
            }
        }
        checked = blocks;
        checkedFrom = start;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
