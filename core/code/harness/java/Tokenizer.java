package segstep;

import com.sun.tools.javac.file.JavacFileManager;
import com.sun.tools.javac.parser.Scanner;
import com.sun.tools.javac.parser.ScannerFactory;
import com.sun.tools.javac.parser.Tokens;
import com.sun.tools.javac.util.Context;
import java.util.ArrayList;
import java.util.List;

/** Lists tokens with javac's own scanner, which its public interface does not offer. */
final class Tokenizer {
    private static final List<String> TYPES =
        List.of("boolean", "byte", "char", "double", "float", "int", "long", "short");

    private Tokenizer() {}

    /** Types count as names. */
    static List<Object> tokensOf(String text) {
        Context context = new Context();
        JavacFileManager.preRegister(context);
        Scanner scanner = ScannerFactory.instance(context).newScanner(text, false);
        List<Object> tokens = new ArrayList<>();
        for (scanner.nextToken(); scanner.token().kind != Tokens.TokenKind.EOF; scanner.nextToken()) {
            Tokens.Token token = scanner.token();
            String word = text.substring(token.pos, token.endPos), kind = token.kind.name();
            String sort = kind.equals("IDENTIFIER") || TYPES.contains(word) ? "name"
                : kind.startsWith("STRING") || kind.equals("CHARLITERAL")   ? "text"
                : kind.endsWith("LITERAL")                                  ? "number"
                : word.matches("\\w+")                                      ? "keyword"
                                                                            : "symbol";
            tokens.add(List.of(sort, token.pos, token.endPos));
        }
        return tokens;
    }
}
