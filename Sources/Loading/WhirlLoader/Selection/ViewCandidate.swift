import WhirlSourceIndex

/// A view that is to be shown, and the code that makes the view.
struct ViewCandidate {
    enum Source {
        /// Errors in the expression are reported at this offset of the file, or with no offset as errors in `--view`.
        case expression(String, offset: Int?)
        case preview(PreviewDeclaration)
        /// A preview that cannot be found, because its file has an unclosed bracket. Choosing it shows the error.
        case unbalanced
    }

    let name: String
    /// The position of the file whose private declarations the code may use.
    var file: Int
    let source: Source

    /// Where in its file the view is declared; nil for the value of `--view`.
    var offset: Int? {
        switch source {
        case .expression(_, let offset): offset
        case .preview(let preview): preview.range.lowerBound
        case .unbalanced: 0
        }
    }
}
