package org.clew.engine.catalog;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.clew.api.BadInputException;

/** How names are spelled in files, and what a misspelt one was meant to be. */
public final class Names {
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|[_ ]");
    private static final int MAX_LISTED = 20;
    private static final int MAX_QUOTED = 60;

    private Names() {}

    /** The spelling in files of a Java name: {@code max-steps} for {@code maxSteps} and {@code MAX_STEPS}. */
    public static String hyphenate(String name) {
        return WORD_START.matcher(name).replaceAll("-").toLowerCase(Locale.ROOT);
    }

    /** Whether a name as typed is the given one, in any letter case. */
    public static boolean same(String typed, String name) {
        return typed.strip().equalsIgnoreCase(name);
    }

    /** The user's text in quotes, cut short if it is long. */
    public static String quote(String text) {
        return "'" + abbreviate(text) + "'";
    }

    /** The error for an unknown name, which offers the nearest valid one and lists the others. */
    public static BadInputException unknown(String what, String typed, Collection<String> choices) {
        String wanted = abbreviate(typed).toLowerCase(Locale.ROOT);
        String advice = choices.stream()
                .min(Comparator.comparingDouble(choice -> unlikeness(wanted, choice)))
                .map(nearest -> "Did you mean '" + nearest + "'?"
                        + (choices.size() > 1 ? " Choose from: " + list(choices) + "." : ""))
                .orElse("There are none to choose from.");
        return new BadInputException("unknown " + what + " " + quote(typed) + ". " + advice);
    }

    private static String list(Collection<String> choices) {
        return choices.stream()
                .limit(MAX_LISTED)
                .collect(Collectors.joining(", ", "", choices.size() > MAX_LISTED ? ", ..." : ""));
    }

    private static String abbreviate(String text) {
        return text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    }

    /** The share of letters that the longest common subsequence leaves out, which forgives abbreviations and swaps. */
    private static double unlikeness(String typed, String choice) {
        int[] common = new int[choice.length() + 1];
        for (int position = 0; position < typed.length(); position++) {
            char letter = typed.charAt(position);
            int diagonal = 0;
            for (int i = 0; i < choice.length(); i++) {
                int above = common[i + 1];
                common[i + 1] =
                        letter == Character.toLowerCase(choice.charAt(i)) ? diagonal + 1 : Math.max(above, common[i]);
                diagonal = above;
            }
        }
        return 1 - 2.0 * common[choice.length()] / Math.max(1, typed.length() + choice.length());
    }
}
