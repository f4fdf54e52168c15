/// Why a path cannot be drawn.
public enum PathError: Error, CustomStringConvertible {
    /// Flattening the curves and dashes gives more than 2,000,000 points.
    case tooManyPoints
    /// The outlines cross more than 1,000,000 times.
    case tooManyCrossings

    public var description: String {
        switch self {
        case .tooManyPoints: "the path has more than 2,000,000 points once its curves and dashes are flattened"
        case .tooManyCrossings: "the path crosses itself more than 1,000,000 times"
        }
    }
}
