package dev.kindling.workbench.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.MultilineText;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds the bytes that an image's address in Markdown stands for. It never uses the network. */
public final class ImageSources {
  public static final int MAX_MEGABYTES = 20;

  private static final int MAX_BYTES = MAX_MEGABYTES << 20;
  private static final String ATTACHMENT = "attachment:";
  private static final Pattern DATA =
      Pattern.compile("data:([^;,]*+)([^,]*+),", Pattern.CASE_INSENSITIVE);

  /** A scheme, a drive, a root or another machine's share. */
  private static final Pattern NOT_RELATIVE = Pattern.compile("[A-Za-z][\\w+.-]*+:|[/\\\\]");

  /** The kinds of image that are read, the most preferred first. */
  public enum Format {
    PNG("image/png", "png"),
    JPEG("image/jpeg", "jpg", "jpeg"),
    GIF("image/gif", "gif"),
    BMP("image/bmp", "bmp"),
    WEBP("image/webp", "webp"),
    SVG("image/svg+xml", "svg");

    private final String mimeType;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    Format(String mimeType, String... extensions) {
      this.mimeType = mimeType;
      this.extensions = List.of(extensions);
    }

    public String mimeType() {
      return mimeType;
    }

    public String extension() {
      return extensions.getFirst();
    }

    private boolean isThatOf(Path file) {
      String name = file.toString().toLowerCase(Locale.ROOT);
      return extensions.stream().anyMatch(extension -> name.endsWith("." + extension));
    }
  }

  /** An image as a file would hold it. Nothing has checked that it can be decoded. */
  @SuppressWarnings("ArrayRecordComponent") // It is handed on, and never compared.
  public record ImageData(Format format, byte[] bytes) {
    /** An address that holds the image itself. */
    public String dataUri() {
      return "data:" + format.mimeType() + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }
  }

  private final Path folder;
  private final JsonNode attachments;

  /** The images that a cell of a notebook in this folder can name. */
  public ImageSources(Path notebookFolder, Cell cell) {
    folder = notebookFolder;
    attachments = cell.extras().path("attachments");
  }

  /**
   * Reads {@code attachment:NAME}, a {@code data:} address, or a path from the notebook's folder.
   *
   * @throws IOException whose message says why not, in words that can follow a colon
   */
  public ImageData read(String address) throws IOException {
    if (address.startsWith(ATTACHMENT)) {
      return attachment(address.substring(ATTACHMENT.length()));
    }
    Matcher data = DATA.matcher(address);
    return data.lookingAt() ? inline(data, address.substring(data.end())) : file(address);
  }

  /** The image in a Jupyter MIME bundle, unless it has none or that is damaged or too large. */
  public static Optional<ImageData> inBundle(JsonNode bundle) {
    for (Format format : Format.values()) {
      String text = MultilineText.read(bundle.path(format.mimeType()));
      // An output holds SVG as text, but an attachment in base 64.
      Optional<ImageData> image = decode(format, text, !text.stripLeading().startsWith("<"));
      if (image.isPresent()) {
        return image;
      }
    }
    return Optional.empty();
  }

  private ImageData attachment(String name) throws IOException {
    JsonNode bundle = attachments.path(attachments.has(name) ? name : unescaped(name));
    if (bundle.isMissingNode()) {
      throw new IOException("the cell has no such attachment");
    }
    return inBundle(bundle).orElseThrow(ImageSources::unreadable);
  }

  private static ImageData inline(Matcher head, String content) throws IOException {
    return Stream.of(Format.values())
        .filter(format -> format.mimeType().equalsIgnoreCase(head.group(1)))
        .findFirst()
        .flatMap(format -> decode(format, unescaped(content), head.group(2).endsWith(";base64")))
        .orElseThrow(ImageSources::unreadable);
  }

  private static Optional<ImageData> decode(Format format, String text, boolean base64) {
    try {
      byte[] bytes = base64 ? Base64.getMimeDecoder().decode(text) : text.getBytes(UTF_8);
      boolean fits = bytes.length > 0 && bytes.length <= MAX_BYTES;
      return fits ? Optional.of(new ImageData(format, bytes)) : Optional.empty();
    } catch (IllegalArgumentException notBase64) {
      return Optional.empty();
    }
  }

  private ImageData file(String address) throws IOException {
    String path = unescaped(address.split("[?#]", 2)[0]);
    if (NOT_RELATIVE.matcher(path).lookingAt()) {
      throw new IOException("only a path from the notebook's folder is read");
    }
    try {
      // The real name counts, so that a link cannot pass off a private file as an image.
      return imageIn(folder.resolve(path).toRealPath());
    } catch (InvalidPathException e) {
      throw new IOException("that is no file's name", e);
    } catch (IOException e) {
      throw new IOException(FileProblems.explain(e), e);
    }
  }

  private static ImageData imageIn(Path file) throws IOException {
    Optional<Format> format = Stream.of(Format.values()).filter(it -> it.isThatOf(file)).findAny();
    if (format.isEmpty() || !Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
      throw unreadable();
    }
    return new ImageData(format.get(), Files.readAllBytes(file));
  }

  private static String unescaped(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException barePercentSign) {
      return text;
    }
  }

  private static IOException unreadable() {
    return new IOException(
        "it is no PNG, JPEG, GIF, BMP, WebP or SVG image of up to " + MAX_MEGABYTES + " MB");
  }
}
