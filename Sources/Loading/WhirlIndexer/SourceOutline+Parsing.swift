import SwiftIDEUtils
import SwiftSyntax
import WhirlSourceIndex

extension SourceOutline {
    init(of file: SourceFileSyntax, withHighlights: Bool) {
        let collector = LiteralCollector(for: file)
        self = collector.outline
        sites = SiteCollector(for: file, literals: collector.positions).sites
        guard withHighlights else { return }
        typeOffsets = TypeLocator(for: file).offsets
        let bytes: [UInt8] = file.syntaxTextBytes
        highlights = file.classifications.compactMap { piece in
            let range: Range<Int> = piece.range.lowerBound.utf8Offset..<piece.range.upperBound.utf8Offset
            let style: Style = Self.style(of: piece.kind, at: range, in: bytes)
            return style == .plain ? nil : Highlight(style: style, range: range)
        }
    }

    private static func style(of kind: SyntaxClassification, at range: Range<Int>, in bytes: [UInt8]) -> Style {
        switch kind {
        case .keyword, .attribute, .ifConfigDirective: return .keyword
        case .type: return .type
        case .argumentLabel: return .label
        case .integerLiteral, .floatLiteral: return .number
        case .stringLiteral, .regexLiteral: return .string
        case .lineComment, .blockComment, .docLineComment, .docBlockComment: return .comment
        case .identifier where !range.isEmpty:
            if bytes[..<range.lowerBound].last == UInt8(ascii: "#") { return .keyword }
            // In an expression the parser cannot tell a type from a value, but Swift's conventions can.
            if (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(bytes[range.lowerBound]) { return .type }
            return bytes[range.upperBound...].first == UInt8(ascii: "(") ? .function : .plain
        default: return bytes[range].elementsEqual("#".utf8) ? .keyword : .plain
        }
    }
}
