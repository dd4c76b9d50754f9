package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.ir.Origin;

/** Strings stretches of files together, and knows where each came from. A file that is kept whole is not copied. */
final class ConfiguredText {
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList startsInFile = new IntArrayList();
    private final List<Numbering> numberings = new ArrayList<>();
    private final int preamble;
    private byte[] bytes = new byte[0];
    private int length;
    private byte[] file;
    private int keptFrom;
    private boolean whole = true;

    ConfiguredText(Numbering input) {
        file = input.file().bytes();
        preamble = input.file().start();
        mark(input, 0);
    }

    /** Where an offset in the stretch that is being kept lies in the text. */
    int offsetOf(int offsetInFile) {
        return length + offsetInFile - keptFrom;
    }

    /** Ends the stretch that is being kept. */
    void stopAt(int offsetInFile) {
        append(file, keptFrom, offsetInFile);
        keptFrom = offsetInFile;
        whole = false;
    }

    void resumeAt(Numbering numbering, int offsetInFile) {
        file = numbering.file().bytes();
        keptFrom = offsetInFile;
        mark(numbering, offsetInFile);
    }

    void mark(Numbering numbering, int offsetInFile) {
        if (starts.notEmpty() && starts.getLast() == offsetOf(offsetInFile)) {
            starts.removeAtIndex(starts.size() - 1);
            startsInFile.removeAtIndex(startsInFile.size() - 1);
            numberings.remove(numberings.size() - 1);
        }
        starts.add(offsetOf(offsetInFile));
        startsInFile.add(offsetInFile);
        numberings.add(numbering);
    }

    /** Adds text between two stretches. */
    void insert(byte[] inserted) {
        append(inserted, 0, inserted.length);
    }

    /** Between two stretches, makes sure that the second starts a line, and that no backslash joins it to the first. */
    void endLine(String lineEnd) {
        int end = length > preamble && bytes[length - 1] == '\n' ? length - 1 : length;
        end = end > preamble && bytes[end - 1] == '\r' ? end - 1 : end;
        if (end > preamble) {
            int missing = (end == length ? 1 : 0) + (bytes[end - 1] == '\\' ? 1 : 0);
            insert(lineEnd.repeat(missing).getBytes(US_ASCII));
        }
    }

    byte[] finish() {
        if (whole) {
            return file;
        }
        stopAt(file.length);
        bytes = Arrays.copyOf(bytes, length);
        return bytes;
    }

    Origin origin(int offset) {
        int found = starts.binarySearch(offset);
        int stretch = found >= 0 ? found : -found - 2;
        Numbering numbering = numberings.get(stretch);
        int inFile = startsInFile.get(stretch) + offset - starts.get(stretch);
        return numbering.origin(Math.min(inFile, numbering.file().bytes().length));
    }

    private void append(byte[] source, int from, int to) {
        int needed = length + to - from;
        if (needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(needed + needed / 2, file.length));
        }
        System.arraycopy(source, from, bytes, length, to - from);
        length = needed;
    }
}
