/// How a picture combines with what is behind it.
public enum BlendMode: Hashable, Sendable {
    case normal
    case multiply
    case screen
    case exclusion
    case plusLighter
    case sourceAtop
    case destinationOver
    case destinationOut
}

extension BlendMode: Codable {}
