package org.warcline.warc.recipe;

import com.google.common.primitives.Ints;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.ComparingSink;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.revisit.Skeleton;

/**
 * Makes and follows the recipe for one gzip member. A recipe is made against a guide: a stored member with the same
 * payload, and so with nearly the same matches. Neither member is held in memory.
 */
public final class MemberRecipe {
    private MemberRecipe() {}

    /** Writes a record's uncompressed bytes, each time that it is asked. */
    public interface Source {
        void feed(Sink out) throws IOException;
    }

    /** The heads and chunks of the guide and of the record, which say how the guide's matches must be moved. */
    public record Alignment(Skeleton guide, Skeleton record) {}

    /**
     * Leaves a recipe in an empty spool, and proves it by writing the member again.
     *
     * @param alignment null if the guide holds the very same record
     * @return false if no recipe gives the member, as when it is several members or holds something else
     */
    public static boolean make(
            Bytes member, Source record, Bytes guideMember, @Nullable Alignment alignment, Spool recipe)
            throws IOException {
        PayloadLayout whole = new PayloadLayout(0, List.of());
        try {
            MatchPredictor guide = alignment == null
                    ? new MatchPredictor(guideMember, whole, whole)
                    : new MatchPredictor(
                            guideMember,
                            PayloadLayout.of(alignment.guide, alignment.record),
                            PayloadLayout.of(alignment.record, alignment.guide));
            guide.from.write(recipe);
            guide.to.write(recipe);
            long diffStart = recipe.size();
            new MemberDiff(member, guide, recipe).write();
            recipe.write(HexFormat.of().parseHex(member.checksum()));
            guide.rewind();
            ComparingSink again = new ComparingSink(member);
            encode(recipe.bytes().from(diffStart).stream(), record, guide, again);
            return again.isEqual();
        } catch (UndecodableException | EOFException noPlainMember) {
            return false;
        }
    }

    /** Writes the member. If its checksum then proves wrong, it throws, and what was written must be discarded. */
    public static void follow(InputStream recipe, Source record, Bytes guideMember, Sink out) throws IOException {
        encode(
                recipe,
                record,
                new MatchPredictor(guideMember, PayloadLayout.read(recipe), PayloadLayout.read(recipe)),
                out);
    }

    private static void encode(InputStream recipe, Source record, MatchPredictor guide, Sink out) throws IOException {
        CRC32C checksum = new CRC32C();
        MemberEncoder encoder = new MemberEncoder(recipe, guide, (bytes, offset, length) -> {
            checksum.update(bytes, offset, length);
            out.write(bytes, offset, length);
        });
        record.feed(encoder);
        encoder.finish();
        if (!Arrays.equals(recipe.readNBytes(4), Ints.toByteArray((int) checksum.getValue()))) {
            throw new UndecodableException("the recipe does not give a gzip member with the recorded checksum");
        }
    }
}
