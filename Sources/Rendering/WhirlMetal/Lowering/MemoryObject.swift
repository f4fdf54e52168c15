import WhirlGraphics

/// Something that pointers point into. The optimiser has removed all but those that are indexed at run time.
struct MemoryObject {
    /// A GLSL array that spans a whole object, and holds its scalars of one type. Floats and ints need two.
    struct Plane {
        var name: String
        var type: IR.ValueType
        var count: Int
    }

    enum Storage {
        case arrays([Plane], isWritable: Bool)
        case texture(MetalParameter)
        /// A layer or an image, which holds nothing that is read.
        case opaque
    }

    /// A pointer has its object's number above this many bits of offset.
    static let offsetBits: Int = 22
    static let mostObjects: Int = (1 << (31 - offsetBits)) - 1
    /// The most scalars in one array. A driver may copy them all for each pixel.
    static let mostScalars: Int = 16_384

    /// The address of its first byte.
    var base: Int32
    var storage: Storage
}
