package org.warcline.warc.recipe;

import java.io.IOException;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;

/** Writes down how the blocks and matches of a gzip member differ from those of a guide. */
final class MemberDiff {
    private final MemberParser member;
    private final MatchPredictor guide;
    private final Sink out;
    private long kept;

    MemberDiff(Bytes member, MatchPredictor guide, Sink out) throws IOException {
        this.member = new MemberParser(member);
        this.guide = guide;
        this.out = out;
    }

    void write() throws IOException {
        Varints.write(member.gzipHeader().size(), out);
        member.gzipHeader().feed(out);
        while (member.nextBlock()) {
            byte[] header = member.blockHeader();
            Varints.write(header.length, out);
            out.write(header);
            if (member.isInCompressedBlock()) {
                writeBlock();
            }
        }
        Varints.write(member.padding(), out);
    }

    private void writeBlock() throws IOException {
        long written = member.position;
        for (; member.nextMatch(); written = member.position) {
            guide.advanceTo(written);
            long unused = guide.advanceTo(member.matchStart);
            if (guide.start() == member.matchStart
                    && guide.length() == member.matchLength
                    && guide.distance() == member.matchDistance) {
                if (unused > 0) {
                    write(RecipeInstruction.DROP, unused);
                }
                kept++;
            } else {
                write(RecipeInstruction.MATCH, member.matchStart - written);
                Varints.write(member.matchLength - MatchSymbols.SHORTEST, out);
                Varints.write(member.matchDistance - 1, out);
            }
        }
        write(RecipeInstruction.END, member.position - written);
    }

    private void write(RecipeInstruction instruction, long argument) throws IOException {
        if (kept > 0) {
            RecipeInstruction.KEEP.write(kept, out);
            kept = 0;
        }
        instruction.write(argument, out);
    }
}
