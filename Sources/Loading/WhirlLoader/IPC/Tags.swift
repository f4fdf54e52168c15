import Foundation
import WhirlGeometry

/// The first byte of each message from a scene's process.
enum ReplyTag: UInt8 {
    case frame
    /// Something outside any frame is about to change the scene.
    case wantsFrame
    /// The frame is not ready, but the scene's clock is moving towards it.
    case progress
}

/// What is sent of every display item. Its content follows, unless that is unchanged.
struct ItemHeader {
    var transform: CGAffineTransform
    var identity: Int
    /// The item's index in the same list of the last frame.
    var counterpart: Int?
    var isUnchanged: Bool
}

/// Which case of `DisplayItem.Content` follows.
enum ContentTag: UInt8 {
    case fill
    case stroke
    case text
    case image
    case group
}

/// Which case of `Paint` follows.
enum PaintTag: UInt8 {
    case color
    case gradient
    case mesh
}

/// Which case of `Effect` follows.
enum EffectTag: UInt8 {
    case plain
    case isolate
    case opacity
    case projection
    case clip
    case mask
    case shadow
    case blur
    case blend
    case recolor
    case filter
    case shader
    case backdropBlur
    case tiles
    case wireframe
}

/// Which case of `ShaderArgument` follows.
enum ArgumentTag: UInt8 {
    case numbers
    case color
    case floats
    case colors
    case data
    case image
}

/// Whether a path's points follow, or the number of a path that was already sent.
enum PathTag: UInt8 {
    case new
    case fromLastFrame
    case fromThisFrame
}
