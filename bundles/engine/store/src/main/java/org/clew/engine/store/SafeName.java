package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Turns a user's name into one for a file, which is readable, safe on every file system, and no other name's. */
public final class SafeName {
    private static final int MAX_LENGTH = 80;
    private static final Pattern MARKS = Pattern.compile("\\p{M}");

    /** A dot stays only within a number, which keeps clear of "..", hidden files and Clew's own. */
    private static final Pattern UNSAFE = Pattern.compile("([^a-z0-9=. -]|(?<![0-9])\\.|\\.(?![0-9]))+");

    private static final Pattern EDGES = Pattern.compile("^[= -]+|[= -]+$");
    private static final Pattern DEVICE = Pattern.compile("(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\..*)?");

    private SafeName() {}

    /** The name itself with underscores for spaces, if that is safe. Otherwise what is safe of it, a plus, and a hash. */
    public static String of(String name) {
        String plain = MARKS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        String safe = EDGES.matcher(UNSAFE.matcher(plain).replaceAll("-")).replaceAll("");
        String file = safe.substring(0, Math.min(safe.length(), MAX_LENGTH)).replace(' ', '_');
        if (safe.equals(name)
                && !safe.isEmpty()
                && safe.length() <= MAX_LENGTH
                && !DEVICE.matcher(safe).matches()) {
            return file;
        }
        return file.replace('.', '-') + "+" + Digest.of(name.getBytes(UTF_8)).substring(0, 8);
    }
}
