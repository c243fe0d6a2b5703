package org.clew.ui.widgets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/**
 * Asks for files in the desktop's own dialog. It opens where the last one closed, and at first in the working directory.
 * Left to itself GTK would open on recent files, where it complains on the console if a path is typed at once.
 */
public final class FileChoice {
    private static Path lastFolder = Path.of("").toAbsolutePath();

    private final Shell shell;
    private final String title;
    private final List<Type> types = new ArrayList<>();
    private Path folder = lastFolder;
    private int chosenType;

    private record Type(String name, List<String> extensions) {
        String pattern() {
            return extensions.isEmpty()
                    ? "*"
                    : extensions.stream().map("*."::concat).collect(Collectors.joining(";"));
        }
    }

    public FileChoice(Control owner, String title) {
        this.shell = owner.getShell();
        this.title = title;
    }

    /** A name to offer for a file, made of the words of a title. */
    public static String nameFor(String words, String extension) {
        return words.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}]+", "-")
                        .replaceAll("^-|-$", "") + "." + extension;
    }

    /** Offers a type of file, by its extensions without their dots. With none, it is any file. */
    public FileChoice type(String name, String... extensions) {
        types.add(new Type(name, List.of(extensions)));
        return this;
    }

    /** Begins with the type at this index, and not the first. */
    public FileChoice preferType(int index) {
        chosenType = index;
        return this;
    }

    public FileChoice in(Path start) {
        folder = start.toAbsolutePath();
        return this;
    }

    /** The index of the type that was chosen when the dialog closed. */
    public int chosenType() {
        return chosenType;
    }

    public Optional<Path> open() {
        return ask(SWT.OPEN, "").stream().findFirst();
    }

    /** Empty if the user cancels. */
    public List<Path> openSeveral() {
        return ask(SWT.OPEN | SWT.MULTI, "");
    }

    public Optional<Path> openFolder() {
        DirectoryDialog dialog = new DirectoryDialog(shell);
        dialog.setText(title);
        dialog.setFilterPath(folder.toString());
        Optional<Path> chosen = Optional.ofNullable(dialog.open()).map(Path::of);
        chosen.ifPresent(FileChoice::rememberFolderOf);
        return chosen;
    }

    /** A file to write. A new one that is typed without an extension gets that of the chosen type. */
    public Optional<Path> save(String name) {
        return ask(SWT.SAVE, name).stream().findFirst().flatMap(this::completed);
    }

    private Optional<Path> completed(Path typed) {
        if (String.valueOf(typed.getFileName()).contains(".") || Files.exists(typed)) {
            return Optional.of(typed);
        }
        Path file = types.get(chosenType).extensions().stream()
                .findFirst()
                .map(extension -> typed.resolveSibling(typed.getFileName() + "." + extension))
                .orElse(typed);
        String question = LegacyActionTools.escapeMnemonics(file + " exists already. Replace it?");
        return Optional.of(file).filter(_ -> !Files.exists(file) || MessageDialog.openQuestion(shell, title, question));
    }

    private List<Path> ask(int style, String name) {
        FileDialog dialog = new FileDialog(shell, style);
        dialog.setText(title);
        dialog.setOverwrite(true);
        dialog.setFilterPath(folder.toString());
        dialog.setFileName(name);
        dialog.setFilterNames(types.stream()
                .map(type -> type.name() + " (" + type.pattern() + ")")
                .toArray(String[]::new));
        dialog.setFilterExtensions(types.stream().map(Type::pattern).toArray(String[]::new));
        dialog.setFilterIndex(chosenType);
        if (dialog.open() == null) {
            return List.of();
        }
        chosenType = Math.max(0, dialog.getFilterIndex());
        List<Path> files = Stream.of(dialog.getFileNames())
                .map(Path.of(dialog.getFilterPath())::resolve)
                .toList();
        files.forEach(FileChoice::rememberFolderOf);
        return files;
    }

    private static void rememberFolderOf(Path chosen) {
        lastFolder = Objects.requireNonNullElse(chosen.getParent(), chosen);
    }
}
