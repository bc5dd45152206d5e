package org.warcline.warc.recipe;

import java.io.IOException;
import java.util.List;
import org.warcline.warc.bytes.Sink;

/** What a recipe can say within a compressed block. It is written as one number: its argument times four, plus its code. */
enum RecipeInstruction {
    /** Write so many literals, and then the end of the block. */
    END(0),
    /** Take so many of the guide's matches, each after the literals that come before it. */
    KEEP(1),
    /** Pass over so many of the guide's matches. */
    DROP(2),
    /** Write so many literals, and then the match whose length and distance follow. */
    MATCH(3);

    private static final List<RecipeInstruction> BY_CODE = List.of(END, KEEP, DROP, MATCH);

    private final int code;

    RecipeInstruction(int code) {
        this.code = code;
    }

    void write(long argument, Sink out) throws IOException {
        Varints.write(argument << 2 | code, out);
    }

    static RecipeInstruction of(long number) {
        return BY_CODE.get((int) (number & 3));
    }

    static long argumentOf(long number) {
        return number >> 2;
    }
}
