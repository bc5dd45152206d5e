package org.warcline.warc.compression;

import com.github.luben.zstd.ZstdIOException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;

/** Decodes zstd frames (RFC 8878) one at a time, with the dictionary that a {@code .warc.zst} file may begin with. */
public final class ZstdDecoder implements Decoder {
    private static final long FRAME = 0xFD2FB528L;
    private static final long SKIPPABLE = 0x184D2A50L;
    private static final long DICTIONARY = 0x184D2A5DL;
    private static final int LARGEST_DICTIONARY = 32 << 20;
    private static final String CUT = "the file ends inside a zstd frame";

    private byte @Nullable [] dictionary;

    public static boolean startsAt(Bytes input, long at) throws IOException {
        long magic = GzipDecoder.littleEndian(input, at);
        return magic == FRAME || magic == DICTIONARY;
    }

    @Override
    public long decode(Bytes input, long at, Spool out, Limit limit) throws IOException {
        long magic = GzipDecoder.littleEndian(input, at);
        if ((magic & ~0xfL) == SKIPPABLE) {
            return skip(input, at, magic == DICTIONARY);
        }
        if (magic != FRAME) {
            throw new UndecodableException("these bytes are no zstd frame");
        }
        long end = frameEnd(input, at);
        try (InputStream frame = open(input.slice(at, Math.min(end, input.size())))) {
            byte[] piece = new byte[16 << 10];
            for (int count; (count = frame.read(piece)) >= 0; ) {
                out.write(piece, 0, count);
                limit.check(out.size());
            }
        } catch (ZstdIOException e) {
            throw new UndecodableException(
                    end > input.size() ? CUT : "the zstd frame is corrupt (" + e.getMessage() + ")");
        }
        if (end > input.size()) {
            throw new UndecodableException(CUT);
        }
        return end;
    }

    private long skip(Bytes input, long at, boolean holdsDictionary) throws IOException {
        long end = at + 8 + GzipDecoder.littleEndian(input, at + 4);
        if (end > input.size()) {
            throw new UndecodableException(CUT);
        }
        if (holdsDictionary) {
            Bytes stored = input.slice(at + 8, end);
            dictionary = null;
            try (InputStream in = startsAt(stored, 0) ? open(stored) : stored.stream()) {
                dictionary = in.readNBytes(LARGEST_DICTIONARY);
            } catch (ZstdIOException e) {
                throw new UndecodableException("the zstd dictionary is corrupt (" + e.getMessage() + ")");
            }
        }
        return end;
    }

    /** Walks the block headers. The result lies beyond the input if the frame is cut short. */
    private static long frameEnd(Bytes input, long at) throws IOException {
        int descriptor = input.at(at + 4) & 0xff;
        boolean singleSegment = (descriptor & 0x20) != 0;
        int sizeField = descriptor >> 6 == 0 ? (singleSegment ? 1 : 0) : 1 << (descriptor >> 6);
        int dictionaryField = (1 << (descriptor & 3)) >> 1;
        long position = at + 5 + (singleSegment ? 0 : 1) + dictionaryField + sizeField;
        for (boolean last = false; !last && position <= input.size(); ) {
            long header = GzipDecoder.littleEndian(input, position) & 0xffffff;
            boolean oneByteRepeated = ((header >> 1) & 3) == 1;
            position += 3 + (oneByteRepeated ? 1 : header >> 3);
            last = (header & 1) != 0;
        }
        return (descriptor & 4) != 0 ? position + 4 : position;
    }

    @Override
    public Bytes peek(Bytes input, long at, int count) throws IOException {
        if (GzipDecoder.littleEndian(input, at) != FRAME) {
            return input.slice(0, 0);
        }
        try (InputStream frame = open(input.slice(at, Math.min(frameEnd(input, at), input.size())))) {
            return Bytes.of(frame.readNBytes(count));
        } catch (ZstdIOException damaged) {
            return input.slice(0, 0);
        }
    }

    private InputStream open(Bytes frame) throws IOException {
        ZstdInputStreamNoFinalizer in = new ZstdInputStreamNoFinalizer(frame.stream());
        try {
            return dictionary == null ? in : in.setDict(dictionary);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    @Override
    public int magic() {
        return (int) (FRAME & 0xff);
    }

    @Override
    public void close() {}
}
