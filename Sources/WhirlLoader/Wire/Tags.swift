/// The first byte of what a scene's process says.
enum ReplyTag: UInt8 {
    case frame
    /// Something outside any frame is about to change the scene.
    case wantsFrame
    /// The frame is not ready, but the scene's clock is moving towards it.
    case progress
}

enum ContentTag: UInt8 {
    case fill
    case stroke
    case text
    case image
    case group
}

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
    case wireframe
}

enum PathTag: UInt8 {
    case new
    case fromLastFrame
    case fromThisFrame
}
