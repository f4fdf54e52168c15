import WhirlCollections
import WhirlPlanar

/// Which winding numbers are inside.
enum FillRule {
    case nonZero
    case evenOdd
    case positive

    @inline(__always)
    func fills(_ winding: Int) -> Bool {
        switch self {
        case .nonZero: winding != 0
        case .evenOdd: winding & 1 != 0
        case .positive: winding > 0
        }
    }
}

/// The outline of a filled area, with the area on its left and no crossings: edges meet only at their ends.
/// `CrossingResolver` makes it, for the fringe and the ear clipper.
///
/// Edge i starts at point i. Where wedges of the area touch at a point, a ring turns so as to stay with one wedge.
struct Boundary: ~Copyable {
    var rings: Rings = Rings()
    /// The edge that follows each edge, seen from outside the area: the next in the ring, except where wedges touch.
    var nextOutside: Buffer<Int> = Buffer()

    mutating func removeAll() {
        rings.removeAll()
        nextOutside.removeAll()
    }
}
