import SwiftSyntax

extension SyntaxProtocol {
    /// Without the comments and white space around the node.
    var byteRange: Range<Int> { trimmedRange.lowerBound.utf8Offset..<trimmedRange.upperBound.utf8Offset }

    /// The range of a statement or a member, with the semicolon after it.
    var itemRange: Range<Int> { (parent ?? Syntax(self)).byteRange }

    /// The tokens, with no comments or white space between them.
    var compactText: String { tokens(viewMode: .sourceAccurate).map(\.text).joined() }
}
